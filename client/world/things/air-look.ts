/** How a bird in the air is posed, and how its shadow tells its height. */
import { RIGHTWARD, type AirPose } from "../../../assets/catalogue.ts";
import { AnimalFlag } from "../../../shared/protocol/layouts/animals.ts";
import { clamp, mix, smoothstep } from "../maths.ts";
import type { Track } from "./animal-tracks.ts";
import { isStooping, pitchOf } from "./flight.ts";

export const WINGBEAT_FRAME_MS = 95;

/** Below this it swings its talons forward. */
const FLARE_TILES = 1.1;
/** Below this it is only skimming the ground, and flaps on. */
const SKIM_TILES = 0.4;
const CLIMB_RADIANS = 0.15;
/** In level flight it flaps for a few beats in each spell, and glides for the rest. */
const SPELL_MS = WINGBEAT_FRAME_MS * 40;
const FLAPPING_MS = WINGBEAT_FRAME_MS * 12;

export function airPoseOf(track: Track, clockMs: number): AirPose {
  const { view, flight, altitude } = track;
  const pitch = flight ? pitchOf(flight) : 0;
  if (altitude < FLARE_TILES) {
    const isAlighting = altitude > SKIM_TILES && pitch < -CLIMB_RADIANS;
    return isAlighting || view.flags & AnimalFlag.justBit ? "strike" : "flap";
  }
  if (isStooping(track)) return "stoop";
  if (!(view.flags & AnimalFlag.moving)) return "hover";
  if (pitch < -CLIMB_RADIANS) return "glide";
  const isLabouring = pitch > CLIMB_RADIANS || view.flags & AnimalFlag.running;
  return isLabouring || clockMs % SPELL_MS < FLAPPING_MS ? "flap" : "glide";
}

/** The drawn heading nearest to a bearing, in radians clockwise from the right of the screen. */
export function airHeadingOf(bearing: number): number {
  return RIGHTWARD + Math.round(Math.asin(clamp(Math.sin(bearing), -1, 1)) / (Math.PI / 4));
}

/** The higher the bird, the smaller and fainter its shadow, and the more of it is a shapeless blur. */
export function shadowAt(altitude: number): { scale: number; sharp: number; soft: number } {
  const height = altitude / (altitude + 9);
  const blur = smoothstep(0.2, 1.2, height);
  const strength = mix(1.25, 0.7, height);
  return { scale: mix(1, 0.5, height), sharp: strength * (1 - blur), soft: strength * blur * 0.7 };
}
