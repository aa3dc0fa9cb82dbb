/** A valley with 200 spectators, who look about, and 8 players, who move their cursors and add rabbits. */
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "d3-array";
import { openWorldLink } from "../../../client/net/link.ts";
import type { WorldLink } from "../../../client/net/world-link.ts";
import type { Point } from "../../../client/world/world-view.ts";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { AnimalFlag, type AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import { patchesUntil, withServer, type BenchServer } from "./bench-server.ts";
import { percentile, verdict } from "./figures.ts";
import { hostGrownValley } from "./grown-valley.ts";
import { startMeter } from "./meter.ts";
import { withSpectators, type Command } from "./spectators.ts";
import { printUsage } from "./usage.ts";
import { USUAL_ZOOM, viewsOf } from "./views.ts";

const SPECTATORS = 200;
const PLAYERS = 8;
const SPELLS = 3;
const SPELL_MS = 10_000;
const WARM_UP_MS = 4000;
/** One spectator after another moves to a new place, so each does so every 20 s. */
const PAN_EVERY_MS = 100;
const CURSOR_EVERY_MS = 100;
/** After an act has been seen. Of many lengths, so that acts fall at every moment of a beat. */
const restMs = (turn: number): number => 300 + ((turn * 37) % 100);
const GOAL_MS = 250;
/** A spell's ends cut one tick off, or add one. */
const LEAST_TICKS_PER_SECOND = 9.85;
/** An act that is not seen by then counts as taking this long. */
const LONGEST_ACT_MS = 3000;
const RABBIT = SPECIES_KEYS.indexOf("rabbit");

const animalsOf = (link: WorldLink): AnimalView[] => [...link.chunks.values()].flatMap(({ animals }) => animals);

/** From sending the act to the patch whose scenery holds a new grown rabbit at that place. */
async function timeAct(link: WorldLink, { x, y }: Point): Promise<number> {
  const lastId = Math.max(...animalsOf(link).map(({ id }) => id));
  const isAdded = (animal: AnimalView): boolean =>
    animal.id > lastId && !(animal.flags & AnimalFlag.young) && Math.hypot(animal.x - x, animal.y - y) < 5;
  const startMs = performance.now();
  link.act({ power: "add", target: "rabbit", x, y, radius: 3, count: 1 });
  await patchesUntil(link, () => animalsOf(link).some(isAdded) || performance.now() - startMs > LONGEST_ACT_MS);
  return performance.now() - startMs;
}

async function measureAudience(server: BenchServer, command: Command): Promise<boolean> {
  console.log(`A valley with ${SPECTATORS} spectators and ${PLAYERS} players`);
  const host = await hostGrownValley(server);
  const { id } = host.info;
  const viewAt = viewsOf(host);
  const rabbits = host.overview.animals.filter(({ kind }) => kind === RABBIT);
  const placeOf = (share: number): Point => rabbits[Math.floor(share * rabbits.length)];
  const views = range(SPECTATORS).map((index) => viewAt(placeOf(index / SPECTATORS), USUAL_ZOOM));
  await printUsage(server, "With one viewer", () => sleep(SPELL_MS));

  const meter = await startMeter(server.root);
  const players = [host, ...(await Promise.all(range(1, PLAYERS).map(() => openWorldLink(server.root, id))))];
  host.changeSettings({ visibility: "public" });
  for (const { memberId, isMe } of host.players.value) if (!isMe) host.appoint({ memberId, to: "player" });
  await patchesUntil(host, () => host.settings.value.visibility === "public");
  const seats = views.map((chunks, index) => ({ root: (index ? server.root : meter.root).href, chunks }));
  await command({ type: "join", id, seats, panEveryMs: PAN_EVERY_MS });

  let isPlaying = true;
  let turn = 0;
  const waits: number[] = [];
  const places = players.map((_, index) => placeOf((index + 0.5) / PLAYERS));
  const pointing = setInterval(() => {
    turn++;
    players.forEach((link, index) => link.moveCursor({ x: places[index].x, y: turn % 100, brush: null }));
  }, CURSOR_EVERY_MS);
  const playing = players.map(async (link, index) => {
    link.on("refusal", (reason) => console.log(`  Refused: ${reason}`));
    link.viewChunks(viewAt(places[index], USUAL_ZOOM));
    await patchesUntil(link, () => animalsOf(link).length > 0);
    for (let act = index; isPlaying; act++) {
      waits.push(await timeAct(link, places[index]));
      await sleep(restMs(act));
    }
  });

  await sleep(WARM_UP_MS);
  const watching = host.players.value.filter(({ role }) => role === "spectator").length;
  let isMet = watching === SPECTATORS && host.players.value.length === SPECTATORS + PLAYERS;
  await printUsage(server, `With ${host.players.value.length} people, ${watching} of them spectators`, async () => {
    for (let spell = 0; spell < SPELLS; spell++) {
      waits.length = 0;
      const [tick, bytes, startMs] = [host.clock.value.tick, meter.bytes, performance.now()];
      await sleep(SPELL_MS);
      const tookMs = performance.now() - startMs;
      const ticksPerSecond = (1000 * (host.clock.value.tick - tick)) / tookMs;
      const [median, slow] = [0.5, 0.95].map((share) => percentile(waits, share));
      console.log(
        `  ${ticksPerSecond.toFixed(1)} ticks a second; ${waits.length} acts seen after ${median.toFixed(0)} ms at the median` +
          ` and ${slow.toFixed(0)} ms at the 95th percentile; ${((meter.bytes - bytes) / tookMs).toFixed(1)} KB/s to a spectator`,
      );
      isMet &&= ticksPerSecond >= LEAST_TICKS_PER_SECOND && slow < GOAL_MS;
    }
  });

  isPlaying = false;
  clearInterval(pointing);
  await Promise.all(playing);
  for (const link of players) link.leave();
  await command({ type: "leave" });
  return verdict(`10 ticks a second, and acts seen within ${GOAL_MS} ms`, isMet);
}

export function audience(): Promise<boolean> {
  return withSpectators((command) => withServer((server) => measureAudience(server, command)));
}
