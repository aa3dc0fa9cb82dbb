/** A bird between patches. It glides in height above the sea, not above the ground, or it would bob over every bump. */
import { State } from "../../../shared/content/states.ts";
import type { AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import type { Relief } from "../camera/projection.ts";
import { clamp, mix, smoothstep } from "../maths.ts";

export interface Flight {
  fromHeight: number;
  toHeight: number;
  /** Tiles covered in a patch, upward and over the map, averaged over the last few. */
  rise: number;
  run: number;
}

/** The part of a track that flying concerns. */
interface Flier {
  view: AnimalView;
  x: number;
  y: number;
  altitude: number;
  flight: Flight | null;
  diedMs: number;
}

type Ground = Pick<Relief, "heightAt" | "projection">;

/** Altitudes come in sixths of a tile, so a change no larger than this may be only rounding. */
const ROUNDING_TILES = 0.2;
const AVERAGING = 0.4;
const STOOP_RADIANS = -0.2;
const FALL_TILES_PER_SECOND_SQUARED = 30;

/** A hunter is shown at the first height until it is really down to the second, and has plunged by the third. */
const STOOP_TILES = { shown: 7, from: 2.6, to: 0.6 };
const LOFT_TILES_PER_PATCH = 0.4;

/**
 * How much higher than the truth a bird is shown. The engine's hawk comes down a long gentle slope, which looks like a
 * landing; hanging back above that slope turns its last half second into a plunge.
 */
export function loftOf({ altitude, state }: AnimalView, lastLoft: number): number {
  const most = Math.max(0, STOOP_TILES.shown - altitude) * smoothstep(STOOP_TILES.to, STOOP_TILES.from, altitude);
  return clamp(lastLoft + (state === State.hunt ? 1 : -0.5) * LOFT_TILES_PER_PATCH, 0, most);
}

/** Aims a track, from where it is shown, at its next view. */
export function steer(track: Flier, next: AnimalView, ground: Ground): void {
  const { view, flight } = track;
  if (next.altitude === 0 && track.altitude === 0) {
    track.flight = null;
    return;
  }
  // The dead keep the height that they fall from.
  if (flight && view.state === State.dead) return;
  const fromHeight = ground.heightAt(track.x, track.y) + track.altitude;
  const lastHeight = flight?.toHeight ?? fromHeight;
  const height = ground.heightAt(next.x, next.y) + next.altitude;
  const isLevel = next.altitude > 0 && Math.abs(height - lastHeight) < ROUNDING_TILES;
  const toHeight = isLevel ? mix(lastHeight, height, AVERAGING) : height;
  track.flight = {
    fromHeight,
    toHeight,
    rise: mix(flight?.rise ?? 0, toHeight - lastHeight, AVERAGING),
    run: mix(flight?.run ?? 0, Math.hypot(ground.projection.shortest(next.x - view.x), next.y - view.y), AVERAGING),
  };
}

export function altitudeOf(
  { flight, view, x, y, diedMs }: Flier,
  share: number,
  nowMs: number,
  ground: Ground,
): number {
  if (!flight || (share === 1 && view.altitude === 0 && view.state !== State.dead)) return 0;
  const height =
    view.state === State.dead
      ? flight.fromHeight - (FALL_TILES_PER_SECOND_SQUARED / 2) * ((nowMs - diedMs) / 1000) ** 2
      : mix(flight.fromHeight, flight.toHeight, share);
  return Math.max(0, height - ground.heightAt(x, y));
}

/** Radians above level. */
export function pitchOf({ rise, run }: Flight): number {
  return Math.atan2(rise, run + 0.02);
}

export function isStooping({ flight, view }: Flier): boolean {
  return flight !== null && view.state === State.hunt && pitchOf(flight) < STOOP_RADIANS;
}
