import fc from "fast-check";
import { expect, test } from "vitest";
import { csvFile } from "../../../../server/csv.ts";
import { LOG_NAMES, type LogName } from "../../../../shared/content/logs.ts";
import { POWER_KEYS, TARGET_KEYS } from "../../../../shared/content/powers.ts";
import { DEATH_CAUSE_KEYS, DeathCause } from "../../../../shared/content/states.ts";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import type { Act } from "../../../../shared/protocol/acts.ts";
import { Refusal } from "../../../../shared/protocol/refusal.ts";
import { FULL_HEALTH, harm } from "../../../../shared/sim/animals/body.ts";
import { readGenome } from "../../../../shared/sim/animals/gene-columns.ts";
import { addNewborn } from "../../../../shared/sim/animals/spawn.ts";
import * as sim from "../../../../shared/sim/index.ts";
import { MAX_HISTORY_ENTRIES } from "../../../../shared/sim/view/census.ts";
import { expectBalanced, readCsv, readLogs, total } from "../../../support/logs.ts";
import { bareWorld, livelyWorld, run } from "../../../support/worlds.ts";

const RABBITS: Act = { power: "add", target: "rabbit", x: 16, y: 16, radius: 8 };

class Game {
  readonly world: sim.World;
  readonly logbook: sim.Logbook;

  constructor(...parts: ConstructorParameters<typeof sim.Logbook>) {
    this.world = parts[0];
    this.logbook = new sim.Logbook(...parts);
  }

  run(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      sim.step(this.world);
      this.logbook.observeTick();
    }
  }

  /** Leaves out the ticks in between, which would change nothing in an empty world. */
  skipDay(): void {
    this.world.tick += TICKS_PER_DAY - 1;
    this.run(1);
  }

  act(act: Act, player = "Ada"): void {
    this.logbook.blame(player, () => tryAct(this.world, act));
  }

  addAndRemove(count: number): void {
    for (const power of ["add", "remove"] as const) this.act({ ...RABBITS, power, count });
  }

  csv = (name: LogName): string => csvFile(sim.LOG_COLUMNS[name], [...sim.rowsOf(this.logbook.read(name))]);
}

function tryAct(world: sim.World, act: Act): void {
  try {
    sim.applyAct(world, act);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

const plays = fc.array(
  fc.record({
    power: fc.constantFrom(...POWER_KEYS),
    target: fc.constantFrom(...TARGET_KEYS),
    x: fc.integer({ min: 0, max: 63 }),
    y: fc.integer({ min: 0, max: 63 }),
    radius: fc.constantFrom(3, 8, 14, 24),
    // Many acts fall just before, at or just after midnight.
    ticks: fc.constantFrom(0, 1, 60, 119, 120),
  }),
  { minLength: 8, maxLength: 12 },
);

test("whatever players do, the logs agree with each other and the ledger, change no hash, and survive a replay", () => {
  fc.assert(
    fc.property(fc.nat(), plays, fc.nat(7), (seed, moves, savedAt) => {
      const game = new Game(livelyWorld(seed));
      const unlogged = livelyWorld(seed);
      let save = sim.saveWorld(game.world);
      moves.forEach(({ ticks, ...act }, index) => {
        if (index === savedAt) save = sim.saveWorld(game.world);
        game.act(act, `Player ${index}`);
        game.run(ticks);
        tryAct(unlogged, act);
        run(unlogged, ticks);
      });
      expect(sim.hashWorld(game.world)).toBe(sim.hashWorld(unlogged));

      const logs = readLogs(game.csv);
      expectBalanced(logs);
      game.world.kinds.forEach(({ key }, kind) => {
        const { died, removed, born } = game.world.ledger[kind];
        const logged = ["born", ...sim.LOGGED_CAUSES.map((cause) => `died_${cause}`)];
        expect(logged.map((flow) => total(logs.overview, `${key}_${flow}`))).toEqual([
          born,
          ...DEATH_CAUSE_KEYS.map((cause) => died[cause]),
          removed,
        ]);
      });
      expect(logs.deaths.filter(({ cause, player }) => (cause === "player") !== (player !== ""))).toEqual([]);

      // As after a damaged checkpoint: an earlier world, with the newest logbook.
      const replay = new Game(sim.loadWorld(save), game.logbook.pack());
      moves.forEach(({ ticks, ...act }, index) => {
        if (index < savedAt) return;
        replay.act(act, `Player ${index}`);
        replay.run(ticks);
      });
      expect(LOG_NAMES.map(replay.csv)).toEqual(LOG_NAMES.map(game.csv));
    }),
    { seed: 1, numRuns: Number(process.env.LOG_RUNS ?? 3) },
  );
});

test("one that is born and dies within a day is among the deaths, with its mother, genes and half-grown body", () => {
  const game = new Game(bareWorld({ genetics: "on" }));
  const { world } = game;
  game.act({ ...RABBITS, count: 1 });
  game.run(TICKS_PER_DAY - 1);
  const genome = readGenome(world.animals, 0, "own");
  genome.values = { speed: 1.5, size: 0.8 };
  Object.assign(genome.bits, { vision: 0b111, hearing: 0b1 });
  const child = addNewborn(world, 0, genome, world.random.genes);
  harm(world.animals, child, FULL_HEALTH, DeathCause.eaten);
  game.run(1);

  const { individuals, deaths } = readLogs(game.csv);
  expect(individuals).toMatchObject([{ day: "1", id: "1", mother_id: "", generation: "1", age_days: "1" }]);
  expect(individuals[0].present_speed).toBe(individuals[0].adult_speed);
  expect(deaths).toMatchObject([{ day: "0", tick: "120", cause: "eaten", player: "", id: "2", mother_id: "1" }]);
  expect(deaths[0]).toMatchObject({ species: "rabbit", generation: "2", adult_speed: "1.5", adult_size: "0.8" });
  expect(deaths[0]).toMatchObject({ adult_vision: "0.75", adult_hearing: "0.25", present_hearing: "0.25" });
  expect(Number(deaths[0].present_size)).toBeLessThan(0.6);
});

test("animals that a pond drowns are put down to the player who dug it", () => {
  const game = new Game(bareWorld({ "world.side": 32 }));
  game.act({ ...RABBITS, count: 4 });
  game.act({ power: "add", target: "water", x: 16, y: 16, radius: 64 }, "=Bea");
  expect(readCsv(game.csv("deaths"))).toMatchObject(Array(4).fill({ cause: "player", player: "'=Bea" }));
});

test("the window holds whole days, and says so when one day alone is too long", () => {
  const game = new Game(bareWorld(), null, { days: 3, rows: 100 });
  const deaths = (): object => ({ ...game.logbook.read("deaths"), rows: readCsv(game.csv("deaths")).length });
  for (let day = 0; day < 5; day++) {
    game.addAndRemove(30);
    game.skipDay();
  }
  expect(deaths()).toMatchObject({ firstDay: 3, lastDay: 5, startsLate: false, rows: 60 });
  game.addAndRemove(50);
  expect(deaths()).toMatchObject({ firstDay: 4, startsLate: false, rows: 80 });
  game.addAndRemove(70);
  expect(deaths()).toMatchObject({ firstDay: 5, startsLate: true, rows: 100 });

  game.act({ ...RABBITS, count: 120 });
  game.skipDay();
  game.skipDay();
  expect(game.logbook.read("individuals")).toMatchObject({ firstDay: 7, lastDay: 7, startsLate: false });
  expect(readCsv(game.csv("individuals"))).toHaveLength(120);
  expect(total(readCsv(game.csv("overview")), "rabbit_died_player")).toBe(270);
});

test("the overview is thinned with the history, and its totals stay whole", () => {
  const game = new Game(bareWorld({ "world.side": 32 }));
  const days = MAX_HISTORY_ENTRIES + 50;
  for (let day = 0; day < days; day++) {
    if (day % 7 === 0) game.addAndRemove(1);
    game.skipDay();
  }
  const overview = readCsv(game.csv("overview"));
  expect(overview.map(({ day }) => Number(day))).toEqual(game.world.history.map(({ day }) => day));
  expect([overview[0].days_covered, total(overview, "days_covered")]).toEqual([overview[1].day, days]);
  expect(total(overview, "rabbit_died_player")).toBe(game.world.ledger[0].removed);
});

test("a world that arrives with a past has its census for those days, and no invented births or deaths", () => {
  const world = bareWorld({ "start.rabbit": 2 });
  run(world, TICKS_PER_DAY + 30);
  const game = new Game(world);
  game.run(TICKS_PER_DAY);
  expect(readCsv(game.csv("overview"))).toMatchObject([
    { day: "0", days_covered: "", rabbit_count: "2", rabbit_born: "" },
    { day: "1", days_covered: "0.75", rabbit_count: "2", rabbit_born: "0" },
    { day: "2", days_covered: "0.25" },
  ]);
  expect(game.logbook.read("deaths")).toMatchObject({ firstDay: 1, startsLate: true });
});
