/** Which sounds may start now. A crowded world offers hundreds a second, and nearly all must be turned away. */
import { ANIMAL_SOUNDS, type AnimalSound, type SoundName } from "../../assets/catalogue.ts";

/** The most that sound at once. */
export const MOST_VOICES = { tools: 4, animals: 3 };
export type Channel = keyof typeof MOST_VOICES;

const USUAL_GAP_MS = 110;
/** The least time between two plays of a tool's sound. */
// prettier-ignore
const TOOL_GAPS_MS: Partial<Record<SoundName, number>> = {
  click: 40, addWater: 200, addWolf: 300, addFox: 300, addHawk: 500, pour: 300, spring: 300, raise: 260, lower: 260, flatten: 260,
  rain: 900, drought: 900, kindle: 400, douse: 400, drain: 300, refuse: 400, ping: 500, join: 800, notice: 800,
};

/** How long the animals must have been quiet: drama cuts in, and small talk waits for a lull. */
const [DRAMA, NEWS, SMALL_TALK] = [250, 1200, 2400];
const ANIMAL_RESTS_MS: Record<AnimalSound, [sinceItself: number, sinceAny: number]> = {
  bite: [2000, DRAMA],
  dive: [3000, DRAMA],
  death: [5000, DRAMA],
  howl: [10_000, DRAMA],
  alarm: [7000, NEWS],
  birth: [8000, NEWS],
  mating: [10_000, NEWS],
  pregnant: [14_000, NEWS],
  bark: [40_000, NEWS],
  scream: [35_000, NEWS],
  feast: [8000, NEWS],
  flee: [11_000, SMALL_TALK],
  drink: [9000, SMALL_TALK],
  graze: [10_000, SMALL_TALK],
  scuffle: [14_000, SMALL_TALK],
};
/** The selected animal is heard whatever the others have done. */
const WATCHED_RESTS_MS = [1500, DRAMA];

function isAnimalSound(name: SoundName): name is AnimalSound {
  return ANIMAL_SOUNDS.some((sound) => sound === name);
}

export function channelOf(name: SoundName): Channel {
  return isAnimalSound(name) ? "animals" : "tools";
}

export class Voices {
  readonly #startedMs = new Map<SoundName | Channel, number>();
  readonly #endsMs: Record<Channel, number[]> = { tools: [], animals: [] };

  admits(name: SoundName, nowMs: number, isWatched: boolean): boolean {
    const channel = channelOf(name);
    const rests = isAnimalSound(name) ? ANIMAL_RESTS_MS[name] : [TOOL_GAPS_MS[name] ?? USUAL_GAP_MS, 0];
    const [sinceItself, sinceAny] = isWatched ? WATCHED_RESTS_MS : rests;
    const since = (key: SoundName | Channel): number => nowMs - (this.#startedMs.get(key) ?? -Infinity);
    if (since(name) < sinceItself || since(channel) < sinceAny) return false;
    return this.#endsMs[channel].filter((endMs) => endMs > nowMs).length < MOST_VOICES[channel];
  }

  note(name: SoundName, nowMs: number, durationMs: number): void {
    const channel = channelOf(name);
    this.#startedMs.set(name, nowMs).set(channel, nowMs);
    this.#endsMs[channel] = [...this.#endsMs[channel].filter((endMs) => endMs > nowMs), nowMs + durationMs];
  }
}
