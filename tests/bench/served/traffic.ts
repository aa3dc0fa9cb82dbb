/** What one client is sent: in every preset and two crowded worlds, at four zooms and panning, slow and fast. */
import { setTimeout as sleep } from "node:timers/promises";
import { requestUpload } from "../../../client/net/api.ts";
import { openWorldLink } from "../../../client/net/link.ts";
import type { WorldLink } from "../../../client/net/world-link.ts";
import type { Point } from "../../../client/world/world-view.ts";
import { sealSave } from "../../../server/host/encoding.ts";
import { PRESETS } from "../../../shared/content/presets.ts";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import type { Speed } from "../../../shared/protocol/presence.ts";
import { findPreset } from "../../../shared/protocol/rules.ts";
import { createWorld, writePayload } from "../../../shared/sim/index.ts";
import { patchesUntil, withServer, type BenchServer } from "./bench-server.ts";
import { verdict } from "./figures.ts";
import { startMeter, type Meter } from "./meter.ts";
import { busiestPlace, USUAL_ZOOM, viewsOf } from "./views.ts";

const USUAL_GOAL = 30;
const ANY_GOAL = 100;
/** The rabbits of `highlands` are about to peak. */
const OPENING_DAY = 7;
/** Few enough for two cores to run at 1x, with their clients. */
const WORLDS_AT_ONCE = 3;
const WARM_UP_MS = 1500;
const ZOOMS = [3, USUAL_ZOOM, "widest", "overview", "panning"] as const;
const PAN_TILES_PER_MS = 20 / 1000;

const CROWDED_MEADOW = { "world.side": 220, "start.plants": 30_000, "start.rabbit": 8000, "start.wolf": 2000 };
/** They never rest, and they do not breed, since the server pauses a world of over 100,000. */
const FULL_HIGHLANDS = {
  "world.side": 256,
  "world.relief": 0,
  "start.rabbit": 99_000,
  "rabbit.clonesPerSecond": 0,
};

interface Watched {
  name: string;
  host: WorldLink;
  viewers: { link: WorldLink; meter: Meter }[];
}

/** `rates` are in KB/s, by zoom. */
interface Reading {
  speed: Speed;
  reached: number;
  rates: number[];
}

/** To and fro along the map's diagonal. */
function roamingPlace({ width, height }: WorldSize): Point {
  const share = Math.abs((((performance.now() * PAN_TILES_PER_MS) / Math.hypot(width, height)) % 2) - 1);
  return { x: share * (width - 1), y: share * (height - 1) };
}

async function watch({ root }: BenchServer, name: string, host: WorldLink, day: number): Promise<Watched> {
  host.controlTime({ type: "speed", speed: 16 });
  await patchesUntil(host, () => host.clock.value.tick >= day * TICKS_PER_DAY);
  host.controlTime({ type: "pause" });
  const [viewAt, place] = [viewsOf(host), busiestPlace(host)];
  const viewers = ZOOMS.map(async (zoom) => {
    const meter = await startMeter(root);
    const link = await openWorldLink(meter.root, host.info.id);
    const chunks = zoom === "overview" ? [] : viewAt(place, zoom === "panning" ? USUAL_ZOOM : zoom);
    link.viewChunks(chunks);
    await patchesUntil(link, () => link.chunks.size === chunks.length);
    if (zoom === "panning") link.on("patch", () => link.viewChunks(viewAt(roamingPlace(link.info), USUAL_ZOOM)));
    return { link, meter };
  });
  return { name, host, viewers: await Promise.all(viewers) };
}

/** The highest of some spells. */
async function read({ name, host, viewers }: Watched, speed: Speed, spells: number, spellMs: number): Promise<Reading> {
  host.controlTime({ type: "speed", speed });
  await sleep(WARM_UP_MS);
  let rates = ZOOMS.map(() => 0);
  let animals = 0;
  const [startMs, startTick] = [performance.now(), host.clock.value.tick];
  for (let spell = 0; spell < spells; spell++) {
    const [before, beforeMs] = [viewers.map(({ meter }) => meter.bytes), performance.now()];
    await sleep(spellMs);
    const tookMs = performance.now() - beforeMs;
    rates = viewers.map(({ meter }, zoom) => Math.max(rates[zoom], (meter.bytes - before[zoom]) / tookMs));
    animals = Math.max(
      animals,
      SPECIES_KEYS.reduce((sum, key) => sum + host.counts.value[key], 0),
    );
  }
  const reached = (100 * (host.clock.value.tick - startTick)) / (performance.now() - startMs);
  host.controlTime({ type: "pause" });
  if (reached === 0) throw new Error(`${name} did not run.`);
  const figures = rates.map((rate, zoom) => `${rate.toFixed(1)} (${viewers[zoom].link.chunks.size})`.padStart(12));
  console.log(
    `${name.padEnd(16)}${`${reached.toFixed(1)}x`.padStart(8)}${String(animals).padStart(9)}${figures.join("")}`,
  );
  return { speed, reached, rates };
}

async function readAll(worlds: Watched[]): Promise<Reading[]> {
  const readings = await Promise.all(worlds.map((world) => read(world, 1, 3, 4000)));
  // One at a time, or none would be fast.
  for (const world of worlds) readings.push(await read(world, "fastest", 1, 3000));
  for (const { host, viewers } of worlds) for (const link of [host, ...viewers.map(({ link }) => link)]) link.leave();
  return readings;
}

async function hostFullWorld({ root }: BenchServer): Promise<WorldLink> {
  const world = createWorld({ preset: findPreset("highlands"), seed: 1, rules: FULL_HIGHLANDS });
  const save = new Uint8Array(await sealSave(writePayload(world)));
  const { id, hostKey } = await requestUpload(root, save.buffer, "", "a-bench-of-traffic".padEnd(32, "-"));
  return openWorldLink(root, id, { key: hostKey });
}

function printHeading(): void {
  console.log("Traffic to one client in KB/s, with the chunks that it views");
  const zooms = ZOOMS.map((zoom) => (typeof zoom === "number" ? `zoom ${zoom}` : zoom).padStart(12));
  console.log(`${"World".padEnd(16)}${"Speed".padStart(8)}${"Animals".padStart(9)}${zooms.join("")}`);
}

function judgeAnyView(readings: Reading[]): boolean {
  const any = Math.max(...readings.flatMap(({ rates }) => rates));
  return verdict(`${ANY_GOAL} KB/s in any view (at most ${any.toFixed(1)})`, any <= ANY_GOAL);
}

export function traffic(): Promise<boolean> {
  return withServer(async (server) => {
    printHeading();
    const readings: Reading[] = [];
    for (let first = 0; first < PRESETS.length; first += WORLDS_AT_ONCE) {
      const opening = PRESETS.slice(first, first + WORLDS_AT_ONCE).map(async ({ name }) =>
        watch(server, name, await server.host({ preset: name, seed: 1, rules: {} }), OPENING_DAY),
      );
      readings.push(...(await readAll(await Promise.all(opening))));
    }
    const usual = Math.max(...readings.map(({ speed, rates }) => (speed === 1 ? rates[ZOOMS.indexOf(USUAL_ZOOM)] : 0)));
    // A world that is too slow sends less.
    const keptPace = readings.every(({ reached }) => reached > 0.9);
    return [
      verdict("every preset ran at 1x or more", keptPace),
      verdict(
        `${USUAL_GOAL} KB/s in any preset's usual view (at most ${usual.toFixed(1)})`,
        keptPace && usual <= USUAL_GOAL,
      ),
      judgeAnyView(readings),
    ].every(Boolean);
  });
}

export function crowdTraffic(): Promise<boolean> {
  return withServer(async (server) => {
    printHeading();
    const meadow = await server.host({ preset: "meadow", seed: 1, rules: CROWDED_MEADOW });
    const readings = await readAll([await watch(server, "crowded meadow", meadow, 2)]);
    readings.push(...(await readAll([await watch(server, "full highlands", await hostFullWorld(server), 0)])));
    return judgeAnyView(readings);
  });
}
