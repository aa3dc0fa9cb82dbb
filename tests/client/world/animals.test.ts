/** Animals between patches, and how they are shown. */
import { describe, expect, it } from "vitest";
import { Projection } from "../../../client/world/camera/projection.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import { coatOf, cueOf, earsOf, poseOf } from "../../../client/world/things/animal-look.ts";
import { AnimalTracks, VANISH_MS } from "../../../client/world/things/animal-tracks.ts";
import { matchDots } from "../../../client/world/things/dot-matching.ts";
import { poseBody, UPRIGHT } from "../../../client/world/things/gesture.ts";
import { happeningsBetween, type Happening } from "../../../client/world/things/happenings.ts";
import { Homes, lodgingOf } from "../../../client/world/things/homes.ts";
import { PatchPace } from "../../../client/world/things/patch-pace.ts";
import { SPECIES } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import { chunkAt } from "../../../shared/protocol/chunks.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import { groundOf, terrainOf } from "./hills.ts";

const SIZE = {
  width: 96,
  height: 32,
  projection: new Projection({ width: 96, height: 32 }),
  heightAt: (): number => 0,
};

function rabbit(changes: Partial<AnimalView>): AnimalView {
  const body = { size: 1.2, hearing: 0.5, speed: 1.2, headingX: 1, headingY: 0, altitude: 0, coat: null };
  return { id: 1, x: 16, y: 16, kind: 0, state: State.wander, flags: 0, ...body, ...changes };
}

class Watcher {
  readonly reports: Happening[] = [];
  readonly #tracks = new AnimalTracks(SIZE, (happening) => this.reports.push(happening));

  patch(nowMs: number, viewed: number[], animals: AnimalView[], glideMs = 100): void {
    const within = (chunk: number): AnimalView[] => animals.filter(({ x, y }) => chunkAt(SIZE, x, y) === chunk);
    this.#tracks.ingest({
      chunks: new Map(viewed.map((chunk) => [chunk, { animals: within(chunk) }])),
      nowMs,
      glideMs,
    });
  }

  xAt(nowMs: number): number | undefined {
    this.#tracks.advance(nowMs);
    return this.#tracks.tracks.get(1)?.x;
  }
}

describe("an animal's track", () => {
  it("glides across a chunk border, and stops where the patch says", () => {
    const watcher = new Watcher();
    watcher.patch(0, [0, 1], [rabbit({ x: 31 })]);
    watcher.patch(100, [0, 1], [rabbit({ x: 33 })]);
    expect([100, 150, 200, 900].map((nowMs) => watcher.xAt(nowMs))).toEqual([31, 32, 33, 33]);
    expect(watcher.reports).toEqual([]);
  });

  it("does not jump when a patch comes early, nor slow down for one that moves nothing", () => {
    const watcher = new Watcher();
    watcher.patch(0, [0], [rabbit({ x: 10 })]);
    watcher.patch(100, [0], [rabbit({ x: 14 })]);
    watcher.patch(150, [0], [rabbit({ x: 18 })]);
    expect(watcher.xAt(150)).toBe(12);
    watcher.patch(200, [0], [rabbit({ x: 18 })]);
    expect(watcher.xAt(250)).toBe(18);
  });

  it("reports births, additions, bites and removals, each once", () => {
    const watcher = new Watcher();
    watcher.patch(0, [0], []);
    watcher.patch(100, [0], [rabbit({}), rabbit({ id: 2, flags: AnimalFlag.young })]);
    watcher.patch(200, [0], [rabbit({ flags: AnimalFlag.justBit }), rabbit({ id: 2, state: State.dead })]);
    watcher.patch(300, [0], [rabbit({ flags: AnimalFlag.justBit })]);
    watcher.patch(400, [0], []);
    watcher.patch(500, [0], []);
    expect(watcher.reports).toEqual(["added", "born", "bit", "died", "removed"]);
    expect(watcher.xAt(400 + VANISH_MS)).toBe(16);
    expect(watcher.xAt(401 + VANISH_MS)).toBeUndefined();
  });

  it("reports nothing when a chunk comes into view or leaves it, or an animal walks in or out", () => {
    const watcher = new Watcher();
    watcher.patch(0, [0], []);
    watcher.patch(100, [0, 1], [rabbit({ x: 48 })]);
    watcher.patch(200, [0], [rabbit({ id: 2, x: 31 })]);
    watcher.patch(300, [0], []);
    expect(watcher.reports).toEqual([]);
    expect(watcher.xAt(300)).toBeUndefined();
  });

  it("jumps to the present after missed frames, with no backlog", () => {
    const watcher = new Watcher();
    watcher.patch(0, [0], [rabbit({ x: 8 }), rabbit({ id: 2 })]);
    watcher.patch(60_000, [0], [rabbit({ x: 24, flags: AnimalFlag.justBit }), rabbit({ id: 3 })], 0);
    expect(watcher.xAt(60_000)).toBe(24);
    expect(watcher.reports).toEqual([]);
  });
});

describe("the length of a glide", () => {
  it("follows the pace of patches, and ignores a pause", () => {
    const pace = new PatchPace(100);
    for (let patch = 0; patch < 40; patch++) pace.notePatch(patch * 300);
    pace.notePatch(600_000);
    expect(pace.glideMs).toBeGreaterThan(300);
    expect(pace.glideMs).toBeLessThan(450);
  });
});

describe("an animal's look", () => {
  it("shows its genes", () => {
    for (const kind of [0, 1]) {
      const greens = [0.8, 1, 1.2, 1.4, 1.6].map((speed) => (coatOf({ kind, speed, coat: null }) >> 8) & 0xff);
      expect(greens).toEqual([...new Set(greens)].toSorted((a, b) => b - a));
    }
    expect([0, 0.5, 1].map((hearing) => earsOf(rabbit({ hearing })))).toEqual([0, 1, 2]);
  });

  it("is the paler for its coat gene, in every species", () => {
    for (const kind of SPECIES.keys()) {
      const greens = [0, 0.2, 0.4, 0.6, 0.8, 1].map((coat) => (coatOf({ kind, speed: 1.2, coat }) >> 8) & 0xff);
      expect(greens).toEqual([...new Set(greens)].toSorted((a, b) => a - b));
    }
  });

  it("tells apart the states that share a pose by how it carries itself", () => {
    const gaits = [State.wander, State.searchWorld, State.pursueFood, State.hunt, State.pursueMate].map((state) => {
      const track = { view: rabbit({ state, flags: AnimalFlag.moving }), bitMs: -Infinity, diedMs: -Infinity };
      return JSON.stringify(poseBody({ ...UPRIGHT }, track, 0, 100));
    });
    expect(new Set(gaits).size).toBe(gaits.length);
    const still = [State.idle, State.eat, State.drink, State.birth, State.howl, State.dead];
    const poses = still.map((state) => poseOf(rabbit({ kind: 1, state })));
    expect(poses).toEqual(["rest", "eat", "drink", "lie", "call", "dead"]);
  });

  it.each([
    ["mated", "cue/mating", { flags: AnimalFlag.justMated }],
    ["fled", "cue/flee", { state: State.flee }],
    ["conceived", "cue/pregnant", { flags: AnimalFlag.pregnant }],
    ["drank", "cue/drink", { state: State.drink }],
    ["grazed", "cue/graze", { state: State.eat }],
    ["feasted", "cue/feast", { state: State.eat, kind: 1 }],
    ["bit", "cue/attack", { flags: AnimalFlag.justBit, kind: 1 }],
    ["alarmed", "cue/alarm", { flags: AnimalFlag.justRaisedAlarm }],
    ["howled", "cue/howl", { state: State.howl, kind: 1 }],
  ])("says once that it has %s, and wears %s", (happening, cue, change) => {
    const view = rabbit(change);
    expect(happeningsBetween(rabbit({ kind: view.kind }), view)).toEqual([happening]);
    expect(happeningsBetween(view, view)).toEqual([]);
    expect(cueOf(view)).toBe(cue);
  });

  it("shows what it is doing", () => {
    const fleeing = rabbit({ state: State.flee, flags: AnimalFlag.moving | AnimalFlag.running | AnimalFlag.pregnant });
    expect([poseOf(fleeing), cueOf(fleeing)]).toEqual(["run", "cue/flee"]);
    expect([0, 1].map((kind) => cueOf(rabbit({ kind, state: State.eat })))).toEqual(["cue/graze", "cue/feast"]);
    expect(poseOf(rabbit({ state: State.dead, flags: AnimalFlag.moving }))).toBe("dead");
  });
});

describe("a home", () => {
  it("shows one of its rabbits at the door, and the selected one before the rest", () => {
    const homes = new Homes(new Terrain(SIZE));
    homes.update([
      { x: 16.5, y: 16.5, kind: 0 },
      { x: 17.5, y: 16.5, kind: 2 },
    ]);
    const tracks = new AnimalTracks(SIZE, () => undefined);
    const animals = [1, 2].map((id) => rabbit({ id, x: 17.2, state: State.shelter }));
    tracks.ingest({ chunks: new Map([[0, { animals }]]), nowMs: 0, glideMs: 0, doorOf: (view) => homes.doorOf(view) });
    const [first, second] = tracks.tracks.values();
    expect(first).toMatchObject({ x: 16.5, y: 16.5 });
    expect([...homes.seat([first, second], undefined).keys()]).toEqual([first]);
    expect([...homes.seat([first, second], second).keys()]).toEqual([second]);
  });

  it("is drawn clear of the water, also of a pond that is dug later", () => {
    const terrain = terrainOf(32, () => ({}));
    const homes = new Homes(terrain);
    const dens = [{ x: 16.5, y: 16.5, kind: 1 }];
    homes.update(dens);
    expect(homes.doorOf(dens[0])).toEqual(dens[0]);
    terrain.setChunk(0, groundOf(terrain, (x) => ({ waterDepth: x >= 17 ? 1 : 0 })).get(0)!);
    homes.update(dens);
    expect(homes.doorOf(dens[0])!.x + lodgingOf(1).radiusTiles).toBeLessThan(17);
  });
});

describe("the overview's dots", () => {
  it("pair with the nearest earlier dot of their kind, each at most once", () => {
    const earlier = [
      { x: 9, y: 9, kind: 0 },
      { x: 11, y: 11, kind: 1 },
      { x: 80, y: 80, kind: 0 },
    ];
    const now = { x: 11, y: 11, kind: 0 };
    expect(matchDots(earlier, [now, now], SIZE.projection)).toEqual([earlier[0], null]);
  });
});
