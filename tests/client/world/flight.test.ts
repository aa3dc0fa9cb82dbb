/** Birds between patches, their poses and shadows, and the chunks under them. */
import { describe, expect, it } from "vitest";
import { Projection } from "../../../client/world/camera/projection.ts";
import { Camera } from "../../../client/world/camera/camera.ts";
import { visibleChunks } from "../../../client/world/camera/visible-chunks.ts";
import { Director } from "../../../client/world/director/director.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import { airHeadingOf, airPoseOf, shadowAt } from "../../../client/world/things/air-look.ts";
import { AnimalTracks, type Track } from "../../../client/world/things/animal-tracks.ts";
import type { Happening } from "../../../client/world/things/happenings.ts";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import { chunkAt } from "../../../shared/protocol/chunks.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";

/** Flat, but for a ridge two tiles high along x = 11. */
const LAND = {
  width: 32,
  height: 32,
  projection: new Projection({ width: 32, height: 32 }),
  heightAt: (x: number): number => Math.max(0, 2 - 2 * Math.abs(x - 11)),
};

function hawk(changes: Partial<AnimalView>): AnimalView {
  const body = { size: 1.2, hearing: 0.5, speed: 1.2, headingX: 1, headingY: 0, flags: AnimalFlag.moving };
  return {
    id: 1,
    x: 20,
    y: 16,
    altitude: 5,
    kind: SPECIES_KEYS.indexOf("hawk"),
    state: State.wander,
    ...body,
    ...changes,
  };
}

/** Shows the views 100 ms apart, and returns the track at some time after the last. */
function fly(views: Partial<AnimalView>[], afterMs: number, reports: Happening[] = []): Track {
  const tracks = new AnimalTracks(LAND, (happening) => reports.push(happening));
  for (const [patch, view] of views.entries()) {
    tracks.ingest({ chunks: new Map([[0, { animals: [hawk(view)] }]]), nowMs: patch * 100, glideMs: 100 });
  }
  tracks.advance((views.length - 1) * 100 + afterMs);
  return [...tracks.tracks.values()][0];
}

describe("a bird", () => {
  it("flies level over a ridge between two patches", () => {
    expect(fly([{ x: 10 }, { x: 12 }], 50)).toMatchObject({ x: 11, altitude: 3 });
  });

  it("stoops when it comes down on prey, with one report, and strikes at the bottom", () => {
    const reports: Happening[] = [];
    const dive = [5, 4, 3, 0.5].map((altitude, step) => ({ x: 20 + step, altitude, state: State.hunt }));
    expect(airPoseOf(fly(dive.slice(0, 3), 100), 0)).toBe("stoop");
    expect(airPoseOf(fly(dive, 100, reports), 0)).toBe("strike");
    expect(reports).toEqual(["dived"]);
  });

  it("falls when it dies, and stays down", () => {
    const heights = [100, 400, 2000].map((ms) => fly([{}, { state: State.dead, altitude: 0 }], ms).altitude);
    expect(heights.map((tiles) => Number(tiles.toFixed(2)))).toEqual([4.85, 2.6, 0]);
  });

  it("is drawn heading up, across or down the screen", () => {
    expect([-2, -1, 0, 1, 2, 4].map((eighths) => airHeadingOf((eighths * Math.PI) / 4))).toEqual([0, 1, 2, 3, 4, 2]);
  });

  it("casts a smaller, fainter and softer shadow from higher up", () => {
    const [low, high] = [1, 30].map(shadowAt);
    expect(high.scale).toBeLessThan(low.scale);
    expect(high.sharp + high.soft).toBeLessThan(low.sharp + low.soft);
    expect(high.soft).toBeGreaterThan(low.soft);
  });

  it("has its chunk asked for when only the bird is on screen", () => {
    const terrain = new Terrain({ width: 256, height: 256 });
    const camera = new Camera(terrain);
    camera.resize(800, 400, 1);
    camera.approach({ x: 144, y: 144, altitude: 40 }, 1);
    expect(camera.toScreen(144, 144, 40)).toEqual({ x: 400, y: 200 });
    expect(visibleChunks(camera, terrain, 40)).toContain(chunkAt(terrain, 161, 161));
    expect(visibleChunks(camera, terrain)).not.toContain(chunkAt(terrain, 161, 161));
  });

  it("is filmed diving, and catching prey that leaves no carcass", () => {
    const director = new Director({ ...LAND, seed: 1 });
    const caption = (animals: AnimalView[]): string =>
      director.see({ tick: 0, animals, animalDots: [], plantDots: [] }, 100, 1, { x: 20, y: 16 }).shot.caption;
    expect(caption([hawk({ state: State.hunt }), hawk({ id: 2, kind: 0, x: 24, altitude: 0 })])).toMatch(
      /hawk is diving at a rabbit$/,
    );
    expect(caption([hawk({ x: 24, flags: AnimalFlag.justBit })])).toMatch(/hawk has caught \w+ the rabbit$/);
  });
});
