/** Who gets a home, and who may breed in it. */
import { describe, expect, test } from "vitest";
import type { SpeciesKey } from "../../../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../../../shared/content/time.ts";
import { dateAt } from "../../../../shared/protocol/climate/calendar.ts";
import { Pregnancy } from "../../../../shared/sim/animals/table.ts";
import { NO_REF } from "../../../../shared/sim/core/table.ts";
import { applyAct, countLife, type World } from "../../../../shared/sim/index.ts";
import { climateOf } from "../../../../shared/sim/weather/climate.ts";
import { tendHomes, TENDING_HOURS } from "../../../../shared/sim/wildlife/homes.ts";
import { chooseMothers } from "../../../../shared/sim/wildlife/mothers.ts";
import { homesOf, wildWorld } from "../../../support/wildlife.ts";
import { Actor, pond, runUntil } from "../../../support/worlds.ts";

/** It believes that there is water where it stands. */
function settler(world: World, species: SpeciesKey, x: number, y: number, female = 0) {
  return new Actor(world, species, x, y).set({ shore: world.topology.tileAt(x, y), female });
}

function tend(world: World) {
  tendHomes(world);
  chooseMothers(world);
}

describe("a home", () => {
  test("is made only by an animal that knows of water within 40 tiles", () => {
    const world = wildWorld();
    const rabbit = new Actor(world, "rabbit", 10.2, 10.7);
    tend(world);
    rabbit.set({ shore: world.topology.tileAt(52, 10) });
    tend(world);
    expect(homesOf(world)).toEqual([]);
    rabbit.set({ shore: world.topology.tileAt(48, 10) });
    tend(world);
    expect(homesOf(world)).toEqual([[10.5, 10.5]]);
  });

  test("is joined from within its territory, and another is made only beyond it, or by another species", () => {
    const world = wildWorld({ "rabbit.territoryTiles": 20 });
    const owner = settler(world, "rabbit", 10.5, 10.5);
    tend(world);
    const others = [settler(world, "rabbit", 29.5, 10.5), settler(world, "rabbit", 10.5, 31.5)];
    others.push(settler(world, "fox", 12.5, 10.5));
    tend(world);
    expect(others.map((other) => other.get("home") === owner.get("home"))).toEqual([true, false, false]);
    expect(world.homes.count).toBe(3);
  });

  test("has only so many places, and no litter is begun while the homeless crowd its ground", () => {
    const world = wildWorld();
    const { places, crowdedAt } = world.kinds[0].ways.home;
    const does = Array.from({ length: crowdedAt }, () => settler(world, "rabbit", 20, 20, 1));
    tend(world);
    expect(does.filter((doe) => doe.get("home") !== NO_REF)).toHaveLength(places);
    expect(does.map((doe) => doe.get("barren"))).not.toContain(0);

    applyAct(world, { power: "remove", target: "rabbit", x: 20, y: 20, radius: 2, count: 1 });
    tend(world);
    const mothers = world.animals.barren.subarray(0, world.animals.count).filter((barren) => barren === 0);
    expect(mothers).toHaveLength(places);
  });

  test("is left by one that is starving there, and caves in after 20 days empty", () => {
    const world = wildWorld();
    const rabbit = settler(world, "rabbit", 20, 20);
    tend(world);
    rabbit.set({ food: 0, health: 59 });
    for (let hour = 0; hour < 20 * 24 - TENDING_HOURS; hour += TENDING_HOURS) tend(world);
    expect([rabbit.get("home"), world.homes.count]).toEqual([NO_REF, 1]);
    tend(world);
    tend(world);
    expect(world.homes.count).toBe(0);
  });

  test("is lost under water", () => {
    const world = wildWorld();
    new Actor(world, "rabbit", 40, 40).settleAt(20.5, 20.5);
    pond(world, 20.5, 20.5);
    tend(world);
    expect(world.homes.count).toBe(0);
  });
});

describe("a mother", () => {
  test("needs a home and her health", () => {
    const world = wildWorld();
    const homeless = new Actor(world, "rabbit", 50, 50).set({ female: 1 });
    const [weak, well] = [89, 90].map((health) => settler(world, "rabbit", 10, 10, 1).set({ health }));
    tend(world);
    expect([homeless, weak, well].map((doe) => doe.get("barren"))).toEqual([1, 1, 0]);
  });

  test("among hunters is the only one on her ground, until she ages and a young one takes over", () => {
    const world = wildWorld();
    const leader = settler(world, "wolf", 20, 20, 1);
    tend(world);
    const young = settler(world, "wolf", 30, 20, 1);
    tend(world);
    expect([leader.get("barren"), young.get("barren"), young.get("home")]).toEqual([0, 1, NO_REF]);
    leader.set({ ageDays: world.kinds[1].oldAgeDays });
    tend(world);
    expect([leader.get("barren"), young.get("barren"), young.get("home")]).toEqual([1, 0, leader.get("home")]);
  });

  test.each([
    [45, [2, 3, 4, 5, 6, 7, 8]],
    [-45, [0, 1, 2, 8, 9, 10, 11]],
  ])("at latitude %i breeds from spring to autumn", (latitude, months) => {
    const world = wildWorld({ "world.side": 32, climate: "on", "climate.monthDays": 1, "climate.latitude": latitude });
    const doe = settler(world, "rabbit", 10, 10, 1);
    const open = [];
    for (let day = 0; day < 12; day++, world.tick += TICKS_PER_DAY) {
      tend(world);
      if (doe.get("barren") === 0) open.push(dateAt(climateOf(world)!, world.tick).month);
    }
    expect(open.toSorted((one, other) => one - other)).toEqual(months);
  });

  test("finds a mate that she can neither see nor hear, and her young inherit her home and her water", () => {
    const world = wildWorld();
    const doe = settler(world, "rabbit", 40, 30, 1).settleAt(35.5, 30.5).set({ breedingHoursLeft: 0 });
    new Actor(world, "rabbit", 25, 30).set({ female: 0, breedingHoursLeft: 0, home: doe.get("home"), headingX: -1 });
    runUntil(world, 30, () => doe.get("mate") !== NO_REF);
    runUntil(world, 150, () => doe.get("pregnancy") === Pregnancy.carrying);
    runUntil(world, 150, () => countLife(world).rabbit > 2);
    expect([world.animals.home[2], world.animals.shore[2]]).toEqual([doe.get("home"), doe.get("shore")]);
  });
});
