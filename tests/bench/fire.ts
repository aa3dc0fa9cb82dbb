/** Measures fires in a small `valley` without animals, for docs/fire.md: `npx tsx tests/bench/fire.ts`. */
import { median } from "d3-array";
import { FireWatch } from "../../server/host/fire-watch.ts";
import { Phase } from "../../shared/content/flora/status.ts";
import { TICKS_PER_DAY, TICKS_PER_SECOND } from "../../shared/content/time.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { readAir } from "../../shared/sim/fire/air.ts";
import { hindranceOn } from "../../shared/sim/fire/tinder.ts";
import { applyAct, createWorld, step, type World } from "../../shared/sim/index.ts";
import { centreX, centreY } from "../../shared/sim/land/topology.ts";

const RULES = {
  flora: "evolving",
  "flora.start": "founder",
  "start.plants": 5000,
  "start.rabbit": 0,
  "start.wolf": 0,
  "world.side": 160,
  "world.trees": 0,
} as const;
const SEEDS = [1, 2, 3, 4, 5];
const LIGHTING_DAYS = { "Spring, day 21": 21, "Summer, day 28": 28 };
const YEAR_DAYS = 24;

function runDays(world: World, days: number): void {
  for (let tick = 0; tick < days * TICKS_PER_DAY; tick++) step(world);
}

function livingOn({ plants, topology }: World, tiles: Set<number>): number {
  let living = 0;
  for (let plant = 0; plant < plants.count; plant++) {
    if (plants.phase[plant] !== Phase.dead && tiles.has(topology.tileAt(plants.x[plant], plants.y[plant]))) living++;
  }
  return living;
}

/** It is lit on the tile nearest the middle that will burn. */
function measure(seed: number, day: number): Record<string, number> {
  const [world, spared] = [0, 1].map(() => createWorld({ preset: findPreset("valley"), seed, rules: RULES }));
  for (const each of [world, spared]) runDays(each, day);
  const { topology, size, fire } = world;
  const tilesFrom = (tile: number, x: number, y: number): number =>
    Math.hypot(centreX(topology, tile) - x, centreY(topology, tile) - y);
  const airOver = readAir(world);
  const [start] = [...world.land.open.keys()]
    .filter((tile) => hindranceOn(world, tile, airOver(tile)) === null)
    .toSorted(
      (one, other) =>
        tilesFrom(one, size.width / 2, size.height / 2) - tilesFrom(other, size.width / 2, size.height / 2),
    );
  const [x, y] = [centreX(topology, start), centreY(topology, start)];
  applyAct(world, { power: "add", target: "fire", x, y, radius: 3 });

  const watch = new FireWatch();
  const bytes: number[] = [];
  while (fire.burning.length > 0) {
    for (const each of [world, spared]) step(each);
    bytes.push(watch.takeTurn(world, false, (1000 * bytes.length) / TICKS_PER_SECOND)?.length ?? 0);
  }
  const fiveSeconds = bytes.map((_, at) =>
    bytes.slice(at, at + 5 * TICKS_PER_SECOND).reduce((sum, each) => sum + each),
  );
  const scar = new Set(fire.scorched);
  const share = (): number => (100 * livingOn(world, scar)) / livingOn(spared, scar);
  const burn = {
    seconds: bytes.length / TICKS_PER_SECOND,
    tiles: scar.size,
    reach: Math.max(...fire.scorched.map((tile) => tilesFrom(tile, x, y))),
    "most bytes a second": Math.max(...fiveSeconds) / 5,
    "% of plants left": share(),
  };
  for (const each of [world, spared]) runDays(each, YEAR_DAYS);
  return { ...burn, "% a year later": share() };
}

for (const [name, day] of Object.entries(LIGHTING_DAYS)) {
  const fires = SEEDS.map((seed) => measure(seed, day));
  console.log(name);
  for (const key of Object.keys(fires[0])) {
    const values = fires.map((fire) => Math.round(fire[key]));
    console.log(`  ${key}: ${median(values)} (${Math.min(...values)} to ${Math.max(...values)})`);
  }
}
