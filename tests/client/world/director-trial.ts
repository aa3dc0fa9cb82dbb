/** Runs the director over the real engine with no browser, and checks its picture against the engine's own tables. */
import { Camera } from "../../../client/world/camera/camera.ts";
import { chunksToRequest, visibleChunks } from "../../../client/world/camera/visible-chunks.ts";
import { Crew } from "../../../client/world/director/crew.ts";
import { TerrainFeed } from "../../../client/world/ground/terrain-feed.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import type { Point } from "../../../client/world/world-view.ts";
import { State } from "../../../shared/content/states.ts";
import { NO_ROW, rowOf } from "../../../shared/sim/core/table.ts";
import type { WorldOptions } from "../../../shared/sim/index.ts";
import { LocalLink } from "./page/local-link.ts";

export interface Trial {
  seconds: number;
  speed: 1 | 4 | 16;
  screen: readonly [number, number];
  /** Without the director, the camera stands over the middle of the map, as close as it would come. */
  directed: boolean;
}

export interface Findings {
  /** Shares of the time in which one was on screen: a chase of living prey, a kill or a birth in the last 2 s, or any. */
  chase: number;
  kill: number;
  birth: number;
  any: number;
  /** The share in which it was the director's own subject that was doing so, on screen. */
  subject: number;
  meanChunks: number;
  /** The last caption of each story. */
  endings: string[];
}

const PATCH_MS = 100;
const RECENT_PATCHES = 20;

export function runTrial(options: WorldOptions, { seconds, speed, screen, directed }: Trial): Findings {
  const link = new LocalLink(options);
  link.clock.value = { tick: 0, paused: false, speed, measuredSpeed: speed };
  const terrain = new Terrain(link.info, link.rules.peek()["world.shape"]);
  const feed = new TerrainFeed(terrain);
  const camera = new Camera(terrain);
  camera.resize(screen[0], screen[1], 1);
  camera.zoom = directed ? 1 : 2;
  feed.update(link.overview.ground, link.chunks);
  camera.approach({ x: link.info.width / 2, y: link.info.height / 2 }, 1);
  const crew = new Crew(link, camera, 0);
  const shows = ({ x, y }: Point): boolean => {
    const at = camera.toScreen(x, y);
    return at.x >= 0 && at.y >= 0 && at.x <= camera.widthPx && at.y <= camera.heightPx;
  };

  const patches = (seconds * 1000) / PATCH_MS;
  const findings: Findings = { chase: 0, kill: 0, birth: 0, any: 0, subject: 0, meanChunks: 0, endings: [] };
  let events: { kind: "chase" | "kill" | "birth"; id: number; x: number; y: number; untilPatch: number }[] = [];
  for (let patch = 0; patch < patches; patch++) {
    events = events.filter(({ untilPatch }) => untilPatch >= patch);
    link.run(speed, ({ animals }) => {
      for (let row = 0; row < animals.count; row++) {
        const place = { id: animals.id[row], x: animals.x[row], y: animals.y[row] };
        const lasting = { ...place, untilPatch: patch + RECENT_PATCHES };
        if (animals.state[row] === State.birth) events.push({ kind: "birth", ...lasting });
        const prey = animals.state[row] === State.hunt ? rowOf(animals, animals.prey[row]) : NO_ROW;
        if (prey === NO_ROW) continue;
        if (animals.state[prey] !== State.dead) events.push({ kind: "chase", ...place, untilPatch: patch });
        else if (animals.biteCueTicksLeft[row] > 0) events.push({ kind: "kill", ...lasting });
      }
    });
    feed.update(link.overview.ground, link.chunks);
    const before = crew.story;
    if (directed) {
      crew.look((patch + 1) * PATCH_MS);
      crew.film((patch + 1) * PATCH_MS, false);
    }
    if (before && before !== crew.story) findings.endings.push(before.shot.caption);
    link.viewed = crew.widen(chunksToRequest(visibleChunks(camera, terrain), camera.zoom));

    const seen = events.filter(shows);
    for (const kind of new Set(seen.map((event) => event.kind))) findings[kind] += 1 / patches;
    if (seen.length > 0) findings.any += 1 / patches;
    if (seen.some(({ id }) => id === crew.story?.shot.subject)) findings.subject += 1 / patches;
    findings.meanChunks += link.viewed.length / patches;
  }
  return findings;
}
