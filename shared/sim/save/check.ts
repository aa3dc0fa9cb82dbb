/** Checking that a world just read is one that the engine can run, and rebuilding the indexes that a file leaves out. */
import { BURNT_OUT } from "../../content/fire.ts";
import { State } from "../../content/states.ts";
import { TICKS_PER_DAY } from "../../content/time.ts";
import { flies } from "../animals/height.ts";
import { PLANTS_REMEMBERED, Route } from "../animals/table.ts";
import { indexSlots, SLOT_MASK } from "../core/table.ts";
import { resumeFire } from "../fire/flames.ts";
import { isOpenAt } from "../land/land.ts";
import { isInSky } from "../land/sky.ts";
import { resumeWater } from "../water/opening.ts";
import { STREAM_NAMES, type World } from "../world.ts";
import { checkFlora } from "./flora.ts";
import { rangesUnder, SURFACE } from "./ranges.ts";
import { Flaw, mustBe } from "./refusals.ts";
import { pathOf, savedColumns, TABLE_NAMES, type TableName } from "./saved-columns.ts";

/** After this many, ids start again from 0. */
const ID_COUNT = 0x1_0000_0000;

export function checkWorld(world: World): void {
  checkFacts(world);
  checkRanges(world);
  checkLand(world);
  for (const name of TABLE_NAMES) {
    checkIds(world, name);
    checkSlots(world, name);
  }
  checkPlaces(world, "animals");
  checkPlaces(world, "plants");
  checkAnimals(world);
  checkFlora(world);
}

function checkFacts({ random, history, tick }: World): void {
  for (const name of STREAM_NAMES) {
    if (random[name].state.every((word) => word === 0)) throw new Flaw(`random.${name} must not be all zeros`);
  }
  const today = Math.floor(tick / TICKS_PER_DAY);
  history.forEach(({ day }, entry) => {
    const field = `history[${entry}].day`;
    if (entry > 0 && day <= history[entry - 1].day) throw mustBe(field, "later than the entry before it", day);
    if (day > today) throw mustBe(field, `no later than day ${today}, which tick ${tick} is in`, day);
  });
}

function checkRanges(world: World): void {
  const ranges = rangesUnder(world);
  for (const { part, field, values } of savedColumns(world)) {
    const [min, max] = ranges[part][field];
    for (let at = 0; at < values.length; at++) {
      // Put this way round, NaN fails too.
      if (values[at] >= min && values[at] <= max) continue;
      throw mustBe(pathOf(world, part, field, at), `from ${Number(min.toFixed(6))} to ${max}`, values[at]);
    }
  }
}

function checkLand(world: World): void {
  const { land } = world;
  const [lowest, highest] = SURFACE;
  for (let tile = 0; tile < land.open.length; tile++) {
    const surface = land.elevation[tile] + land.water[tile];
    if (surface < lowest || surface > highest)
      throw mustBe(
        `${pathOf(world, "land", "elevation", tile)} plus its water`,
        `from ${lowest} to ${highest}`,
        surface,
      );
    if (land.blaze[tile] > 0 && land.scorch[tile] <= BURNT_OUT)
      throw mustBe(pathOf(world, "land", "scorch", tile), `above ${BURNT_OUT} where it burns`, land.scorch[tile]);
  }
  resumeWater(world);
  resumeFire(world);
}

function checkIds(world: World, name: TableName): void {
  const { id, count, nextId } = world[name];
  if (nextId > ID_COUNT) return;
  const ids = id.subarray(0, count);
  const stray = ids.findIndex((each) => each === 0 || each >= nextId);
  if (stray >= 0) throw mustBe(`${name}[${stray}].id`, `above 0 and below nextId, which is ${nextId}`, id[stray]);
  const twice = ids.toSorted().find((each, at, sorted) => each === sorted[at + 1]);
  if (twice !== undefined)
    throw new Flaw(`${name}[${ids.lastIndexOf(twice)}].id is also that of ${name}[${ids.indexOf(twice)}]`);
}

/** Each slot must belong to exactly one row, in use or free. */
function checkSlots(world: World, name: TableName): void {
  const { ref, count, slots, rowOfSlot } = world[name];
  const fieldOf = (row: number): string => (row < count ? `${name}[${row}].ref` : `a free reference of the ${name}`);
  indexSlots(world[name]);
  for (let row = 0; row < slots; row++) {
    const slot = ref[row] & SLOT_MASK;
    if (slot >= slots) throw new Flaw(`${fieldOf(row)} is for a slot that does not exist`);
    if (rowOfSlot[slot] !== row) throw new Flaw(`${fieldOf(rowOfSlot[slot])} is for the same slot as ${fieldOf(row)}`);
  }
}

function checkPlaces(world: World, name: "animals" | "plants"): void {
  const { x, y, count } = world[name];
  for (let row = 0; row < count; row++) {
    if (name === "animals" && flies(world, row)) {
      const place = [x[row], y[row], world.animals.z[row]] as const;
      if (!isInSky(world.land, ...place))
        throw mustBe(`animals[${row}].x, y and z`, "in the air, clear of the land", place);
    } else if (!isOpenAt(world.land, x[row], y[row]))
      throw mustBe(`${name}[${row}].x and y`, "on open ground, clear of water, rock, trees and boulders", [
        x[row],
        y[row],
      ]);
  }
}

/** What one column of an animal must be, given another. */
function checkAnimals({ animals, kinds }: World): void {
  const { kind, state, health, childDaysLeft, route, cornersLeft, plantsKnown, plantMemoryHours } = animals;
  for (let animal = 0; animal < animals.count; animal++) {
    const flaw = (field: "health" | "childDaysLeft" | "cornersLeft" | "plantsKnown", wanted: string): Flaw =>
      mustBe(`animals[${animal}].${field}`, wanted, animals[field][animal]);
    const { name, growingDays } = kinds[kind[animal]];
    if (state[animal] === State.dead && health[animal] > 0) throw flaw("health", "0 for the dead");
    if (childDaysLeft[animal] > growingDays + 1)
      throw flaw("childDaysLeft", `at most ${growingDays + 1} for a ${name}`);
    if (route[animal] === Route.cornered && cornersLeft[animal] === 0)
      throw flaw("cornersLeft", "above 0 on a cornered route");
    let known = 0;
    for (let entry = 0; entry < PLANTS_REMEMBERED; entry++)
      if (plantMemoryHours[animal * PLANTS_REMEMBERED + entry] > 0) known++;
    if (plantsKnown[animal] !== known) throw flaw("plantsKnown", `${known}, the count of its plantMemoryHours above 0`);
  }
}
