/** The burst and the sound that answer each act, and each figure's voice. */
import type { AnimalSound, SoundName } from "../../../assets/catalogue.ts";
import { isSpecies, isSpell, type PowerKey, type TargetKey } from "../../../shared/content/powers.ts";
import { bySpecies, type SpeciesKey } from "../../../shared/content/species.ts";
import type { FigureKey } from "../../../shared/content/species/record.ts";
import type { Act } from "../../../shared/protocol/acts.ts";
import { BURSTS, type Burst } from "./particles.ts";

export interface Answer {
  burst: Burst;
  sound: SoundName;
  /** Whether its ring closes in, as for anything taken away. */
  shrinks?: boolean;
}

interface Voice {
  added: Answer;
  /** Heard now and then, by day or by night. */
  call?: { sound: AnimalSound; atNight: boolean };
}

export const VOICES: Record<FigureKey, Voice> = {
  rabbit: { added: { burst: BURSTS.sparkle, sound: "addRabbit" } },
  wolf: { added: { burst: BURSTS.sparkle, sound: "addWolf" }, call: { sound: "howl", atNight: true } },
  fox: { added: { burst: BURSTS.sparkle, sound: "addFox" }, call: { sound: "bark", atNight: true } },
  hawk: { added: { burst: BURSTS.feathers, sound: "addHawk" }, call: { sound: "scream", atNight: false } },
};

const POWER_ANSWERS: Record<Exclude<PowerKey, "add">, Answer> = {
  remove: { burst: BURSTS.earth, sound: "remove", shrinks: true },
  pour: { burst: BURSTS.splash, sound: "pour" },
  drain: { burst: BURSTS.seep, sound: "drain", shrinks: true },
  raise: { burst: BURSTS.clods, sound: "raise" },
  lower: { burst: BURSTS.earth, sound: "lower", shrinks: true },
  flatten: { burst: BURSTS.sweep, sound: "flatten" },
};

const ADDING: Record<Exclude<TargetKey, SpeciesKey>, Answer> = {
  plant: { burst: BURSTS.leaves, sound: "addPlant" },
  water: { burst: BURSTS.splash, sound: "addWater" },
  spring: { burst: BURSTS.fountain, sound: "spring" },
  land: POWER_ANSWERS.raise,
  rain: { burst: BURSTS.shower, sound: "rain" },
  drought: { burst: BURSTS.haze, sound: "drought" },
  fire: { burst: BURSTS.sparks, sound: "kindle" },
};

const CLEARING: Answer = { burst: BURSTS.dust, sound: "remove", shrinks: true };

const DOUSING: Answer = { burst: BURSTS.steam, sound: "douse", shrinks: true };

const ADDING_ANIMALS = bySpecies(({ look }) => VOICES[look.figure].added);

export function answerTo({ power, target }: Pick<Act, "power" | "target">): Answer {
  if (power === "add") return isSpecies(target) ? ADDING_ANIMALS[target] : ADDING[target];
  if (isSpell(target)) return CLEARING;
  if (target === "fire") return DOUSING;
  const isWet = target === "water" || target === "spring";
  return POWER_ANSWERS[power === "remove" && isWet ? "drain" : power];
}
