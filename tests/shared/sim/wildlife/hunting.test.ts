/** Refuges, alarms, packs, niches, and what the genes for coat and stamina do. */
import { describe, expect, test } from "vitest";
import type { SpeciesKey } from "../../../../shared/content/species.ts";
import { State } from "../../../../shared/content/states.ts";
import { burnReserves, updateStamina } from "../../../../shared/sim/animals/body.ts";
import { moveAnimals } from "../../../../shared/sim/animals/movement.ts";
import { indexLife } from "../../../../shared/sim/animals/senses/senses.ts";
import { NO_REF } from "../../../../shared/sim/core/table.ts";
import { plotAt } from "../../../../shared/sim/flora/plots.ts";
import { STAND_STEPS } from "../../../../shared/sim/flora/stands.ts";
import { Stand, STAND_WIDTH } from "../../../../shared/sim/flora/state.ts";
import { step, type World } from "../../../../shared/sim/index.ts";
import { surveyLand } from "../../../../shared/sim/land/survey.ts";
import { keepHours } from "../../../../shared/sim/wildlife/hours.ts";
import { rallyPack } from "../../../../shared/sim/wildlife/packs.ts";
import { useWildSenses } from "../../../../shared/sim/wildlife/senses.ts";
import { skipToHour, wildWorld } from "../../../support/wildlife.ts";
import { Actor, run, runUntil } from "../../../support/worlds.ts";

/** Everybody has one look round, and nobody moves. */
function look(world: World) {
  surveyLand(world.land);
  indexLife(world);
  for (let turn = 0; turn < 3; turn++, world.tick++) useWildSenses(world);
}

function hunter(world: World, species: SpeciesKey, x: number, y: number) {
  return new Actor(world, species, x, y).fill(0.4).set({ state: State.searchWorld, goalX: x + 20 });
}

describe("a burrow", () => {
  function chase(burrowX: number) {
    const world = wildWorld();
    const rabbit = new Actor(world, "rabbit", 30, 30.5).settleAt(burrowX, 30.5).rest().set({ headingX: -1 });
    const wolf = hunter(world, "wolf", 24.5, 30.5);
    skipToHour(wolf, 6);
    runUntil(world, 100, () => rabbit.state === "shelter" || rabbit.state === "dead");
    return { world, rabbit, wolf };
  }

  test("saves a rabbit that can get there first", () => {
    const { world, rabbit, wolf } = chase(34.5);
    run(world, 10);
    expect([rabbit.state, rabbit.get("health"), wolf.get("prey")]).toEqual(["shelter", 100, NO_REF]);
  });

  test("is no use with the wolf in the way", () => {
    expect(chase(20.5).rabbit.state).toBe("dead");
  });
});

test("an alarm warns those within its reach who have noticed nothing, and is not passed on", () => {
  const world = wildWorld();
  const wolf = hunter(world, "wolf", 20, 30);
  const rabbits = [25, 31, 34].map((x) => new Actor(world, "rabbit", x, 30));
  look(world);
  expect(rabbits.map((rabbit) => rabbit.get("enemy"))).toEqual([wolf.get("ref"), wolf.get("ref"), NO_REF]);
  expect(rabbits.map((rabbit) => rabbit.get("alarmCueTicksLeft") > 0)).toEqual([true, false, false]);
});

describe("a pack", () => {
  test("howls at dusk: a near fellow joins in, a far one comes, and a stranger makes off", () => {
    const world = wildWorld({ "world.side": 96 });
    const leader = new Actor(world, "wolf", 40, 40).settleAt(40.5, 45.5).rest().set({ female: 1 });
    const [near, far] = [45, 70].map((x) => new Actor(world, "wolf", x, 40).rest().set({ home: leader.get("home") }));
    const stranger = new Actor(world, "wolf", 20, 40).rest();
    skipToHour(leader, 20);
    runUntil(world, 4, () => leader.state === "howl");
    expect(near.state).toBe("howl");
    expect([far.state, far.get("goalX")]).toEqual(["searchWorld", 40]);
    expect(stranger.state).toBe("searchWorld");
    expect(stranger.get("goalX")).toBeLessThan(10);
  });

  test("shares a chase with its hungry members, and with nobody else", () => {
    const world = wildWorld();
    const rabbit = new Actor(world, "rabbit", 40, 30);
    const leader = hunter(world, "wolf", 30, 30).settleAt(10.5, 10.5);
    const [hungry, fed, stranger] = [22, 23, 24].map((x) => hunter(world, "wolf", x, 30));
    for (const fellow of [hungry, fed.fill(1)]) fellow.set({ home: leader.get("home") });
    indexLife(world);
    rallyPack(world, leader.set({ prey: rabbit.get("ref"), state: State.hunt }).row);
    expect([hungry, fed, stranger].map((wolf) => wolf.get("prey"))).toEqual([rabbit.get("ref"), NO_REF, NO_REF]);
  });
});

describe("which hunters find a rabbit 12 tiles ahead", () => {
  function finders(stage: (rabbit: Actor) => void, hour = 6) {
    return (["wolf", "fox", "hawk"] as const).filter((species) => {
      const world = wildWorld({ "world.side": 32, flora: "evolving" });
      world.land.snow.fill(0.1);
      const seeker = hunter(world, species, 10, 16);
      stage(new Actor(world, "rabbit", 22, 16).set({ coat: 0.4 }));
      skipToHour(seeker, hour);
      keepHours(world);
      look(world);
      return seeker.get("prey") !== NO_REF;
    });
  }

  test("all of them, if it is brown on snow", () => {
    expect(finders(() => {})).toEqual(["wolf", "fox", "hawk"]);
  });

  test("only the fox, which listens, if it is white on snow or brown on earth", () => {
    expect(finders((rabbit) => rabbit.set({ coat: 1 }))).toEqual(["fox"]);
    expect(finders(({ world }) => world.land.snow.fill(0))).toEqual(["fox"]);
  });

  test("not the hawk, if it is under leaves", () => {
    const roof = ({ world: { flora } }: Actor) => {
      flora.stands[plotAt(flora, 22, 16) * STAND_WIDTH + Stand.coverHeight] = 2 * STAND_STEPS;
    };
    expect(finders(roof)).toEqual(["wolf", "fox"]);
  });

  test("not the wolf, if it is a kit", () => {
    expect(finders((rabbit) => rabbit.set({ childDaysLeft: 3 }))).toEqual(["fox", "hawk"]);
  });

  test("only the hawk at noon, and only the others at midnight", () => {
    expect([finders(() => {}, 12), finders(() => {}, 0)]).toEqual([["hawk"], ["wolf", "fox"]]);
  });
});

test("a wolf passes over a fast rabbit for a slow one further off, and a fox takes the nearer", () => {
  const picks = (["wolf", "fox"] as const).map((species) => {
    const world = wildWorld();
    const seeker = hunter(world, species, 10, 16).set({ speed: 1.2 });
    const fast = new Actor(world, "rabbit", 14, 16).set({ speed: 1.4 });
    new Actor(world, "rabbit", 16, 16).set({ speed: 1.1 });
    look(world);
    return seeker.get("prey") === NO_REF ? "none" : seeker.get("prey") === fast.get("ref") ? "fast" : "slow";
  });
  expect(picks).toEqual(["slow", "fast"]);
});

test.each([
  ["on", [10, 10, 33.75]],
  ["off", [4, 4, 4]],
] as const)(
  "with wildlife %s, an hour's flight at a speed of 0.6, 1.2 and 1.8 takes %j of breath",
  (wildlife, taken) => {
    const world = wildWorld({ wildlife });
    const rabbits = [0.6, 1.2, 1.8].map((speed) =>
      new Actor(world, "rabbit", 30, 30).set({ speed, endurance: 1, state: State.flee }),
    );
    updateStamina(world);
    rabbits.forEach((rabbit, at) => expect(100 - rabbit.get("stamina")).toBeCloseTo(taken[at], 3));
  },
);

test("deep snow takes a fifth of a wild walker's pace", () => {
  const [bare, snowy] = [0, 0.1].map((snow) => {
    const world = wildWorld();
    world.land.snow.fill(snow);
    const rabbit = new Actor(world, "rabbit", 10, 30).set({ state: State.wander, goalX: 50 });
    look(world);
    moveAnimals(world);
    return rabbit.get("x") - 10;
  });
  expect(snowy / bare).toBeCloseTo(0.8, 5);
});

test("twice the stamina gene halves what a flight takes, and costs 15% more food", () => {
  const world = wildWorld();
  const rabbits = [1, 2].map((endurance) => new Actor(world, "rabbit", 30, 30).set({ endurance, state: State.flee }));
  const full = rabbits[0].get("food");
  updateStamina(world);
  burnReserves(world);
  const [usual, hardy] = rabbits.map((each) => ({ breath: 100 - each.get("stamina"), food: full - each.get("food") }));
  expect(hardy.breath / usual.breath).toBe(0.5);
  expect(hardy.food / usual.food).toBeCloseTo(1.15, 3);
});

test("a rabbit on an errand flees in the tick after it learns of an enemy, whichever tick that is", () => {
  for (let delay = 1; delay <= 3; delay++) {
    const world = wildWorld();
    const rabbit = new Actor(world, "rabbit", 30, 30).fill(0.4);
    const wolf = new Actor(world, "wolf", 30, 22).rest();
    run(world, 3 + delay);
    expect(rabbit.state).toBe("searchWorld");
    rabbit.set({ enemy: wolf.get("ref") });
    step(world);
    expect(rabbit.state).toBe("flee");
  }
});
