/** Dresses a plant of a bed when its state or the season has changed, and eases it from one dress to the next. */
import type { Frame } from "../frame.ts";
import { mix, smoothstep } from "../maths.ts";
import { Column, COLUMNS, Worn, WORN_PER_PLANT, WORN_PER_ROLE, type Bed } from "./bed.ts";
import { ROLES } from "./build.ts";
import { Dress, dressPlant, shadeDress, sizeOf, SUMMER, type Season } from "./dress.ts";

const BETWEEN_DRESSINGS_MS = 400;
/** One that has been out of sight for longer is shown at once as it now is. */
const UNSEEN_MS = 1000;
const SETTLED = 0.004;
/** A smaller change of season waits until it has grown. */
const LEAST_CHANGE = 0.01;

const season: Season = { ...SUMMER };
const dress = new Dress();

/** `easing` is the share of the way that this frame covers. */
export function tend(frame: Frame, bed: Bed, row: number, easing: number): void {
  const { values, dresses } = bed;
  const at = row * COLUMNS;
  const isFresh = frame.nowMs - values[at + Column.drawnMs] > UNSEEN_MS;
  const { snow, autumn, spring } = seasonAt(frame, values[at + Column.mapX], values[at + Column.mapY]);
  const change =
    Math.abs(snow - values[at + Column.snow]) +
    Math.abs(autumn - values[at + Column.autumn]) +
    Math.abs(spring - values[at + Column.spring]);
  if (change > LEAST_CHANGE) dressRow(frame, bed, row);

  const fullSize = values[at + Column.fullSize];
  values[at + Column.size] = approach(values[at + Column.size], fullSize, isFresh ? 1 : easing / 2);
  let isSettled = values[at + Column.size] === fullSize;
  for (let worn = row * WORN_PER_PLANT; worn < (row + 1) * WORN_PER_PLANT; worn += WORN_PER_ROLE) {
    const share = dresses[worn + Worn.share];
    dresses[worn + Worn.shown] = approach(dresses[worn + Worn.shown], share, isFresh ? 1 : easing);
    isSettled &&= dresses[worn + Worn.shown] === share;
  }
  values[at + Column.dueMs] = isSettled ? frame.nowMs + BETWEEN_DRESSINGS_MS * (1 + values[at + Column.random]) : 0;
}

export function approach(from: number, to: number, share: number): number {
  return Math.abs(to - from) < SETTLED || share === 1 ? to : mix(from, to, share);
}

function dressRow(frame: Frame, { values, dresses, figures }: Bed, row: number): void {
  const { terrain } = frame;
  const at = row * COLUMNS;
  const x = values[at + Column.mapX];
  const y = values[at + Column.mapY];
  const random = values[at + Column.random];
  const now = seasonAt(frame, x, y);
  dressPlant(dress, figures[row], now, random);
  const { x: right, y: down } = terrain.projection.placeAt(3, 1);
  const sunward = terrain.heightAt(x + right, y + down) - terrain.heightAt(x - right, y - down);
  shadeDress(dress, 0.6 * smoothstep(0.2, -2, sunward) + 0.3 * ((random * 97) % 1));
  for (let role = 0, worn = row * WORN_PER_PLANT; role < ROLES; role++, worn += WORN_PER_ROLE) {
    dresses[worn + Worn.colour] = dress.colours[role];
    dresses[worn + Worn.accent] = dress.accents[role];
    dresses[worn + Worn.share] = dress.shares[role];
  }
  values[at + Column.fullSize] = sizeOf(figures[row].grown, values[at + Column.height]);
  values[at + Column.snow] = now.snow;
  values[at + Column.autumn] = now.autumn;
  values[at + Column.spring] = now.spring;
}

function seasonAt({ weather: { hasClimate, grid } }: Frame, x: number, y: number): Season {
  if (!hasClimate || grid.revision === 0) return SUMMER;
  const cell = grid.cellAt(x, y);
  season.snow = grid.shown.snow[cell];
  season.autumn = grid.shown.autumn[cell];
  season.spring = grid.shown.spring[cell];
  return season;
}
