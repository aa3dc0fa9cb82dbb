/** The ways in which a species' animals come and go, each with its name, icon and colour. */
import {
  Baby,
  Droplets,
  Flame,
  Footprints,
  Hand,
  Hourglass,
  Skull,
  UtensilsCrossed,
  type LucideIcon,
} from "lucide-preact";
import { SPECIES_KEYS, type SpeciesKey } from "../../../../shared/content/species.ts";
import { LOSS_KEYS, type LossKey } from "../../../../shared/content/states.ts";
import { GAIN_KEYS, type Annals, type GainKey } from "../../../../shared/protocol/annals.ts";
import { LOSS_WORDS } from "../../../../shared/protocol/fate-words.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../../common/targets.ts";
import { capitalise, pluralOf } from "../../common/words.ts";
import type { Span } from "../history-opening.ts";

export interface FlowLook {
  key: GainKey | LossKey | SpeciesKey;
  label: string;
  Icon: LucideIcon;
  colour: string;
}

export interface Flow extends FlowLook {
  /** One for each of the annals' days: how many since the day before. */
  steps: number[];
}

const GAINS: Record<GainKey, Omit<FlowLook, "key">> = {
  born: { label: "Born", Icon: Baby, colour: "#a5dc6f" },
  added: { label: "Added by players", Icon: Hand, colour: "#ffd166" },
  immigrated: { label: "Wandered in", Icon: Footprints, colour: "#6fd6a0" },
};

const LOSSES: Partial<Record<string, Pick<FlowLook, "Icon" | "colour">>> = {
  hunger: { Icon: UtensilsCrossed, colour: "#d5d98a" },
  thirst: { Icon: Droplets, colour: "#5fd0d8" },
  age: { Icon: Hourglass, colour: "#9fb0ad" },
  fire: { Icon: Flame, colour: "#ff6b57" },
  removed: { Icon: Hand, colour: "#ffd166" },
};

export function lossLook(key: LossKey): FlowLook {
  return { key, label: capitalise(LOSS_WORDS[key].alone), ...(LOSSES[key] ?? { Icon: Skull, colour: "#f28b7d" }) };
}

export function hunterLook(key: SpeciesKey): FlowLook {
  return { key, label: `Killed by ${pluralOf(key)}`, Icon: TARGET_ICONS[key], colour: TARGET_COLOURS[key] };
}

export function gainsOf(annals: Annals, species: SpeciesKey): Flow[] {
  const gains = annals.species[species]?.gains;
  return gains ? GAIN_KEYS.map((key) => ({ key, ...GAINS[key], steps: gains[key] })) : [];
}

/** The eaten are split by hunter, and any whose killer nobody saw come after. */
export function lossesOf(annals: Annals, species: SpeciesKey): Flow[] {
  const { losses, killedBy } = annals.species[species] ?? {};
  if (!losses || !killedBy) return [];
  const kills = SPECIES_KEYS.flatMap((key) => (killedBy[key] ? [{ ...hunterLook(key), steps: killedBy[key] }] : []));
  const unseen = losses.eaten.map((eaten, at) => kills.reduce((left, { steps }) => left - steps[at], eaten));
  return [...kills, ...LOSS_KEYS.map((key) => ({ ...lossLook(key), steps: key === "eaten" ? unseen : losses[key] }))];
}

/** The span's ends are days on record. What was done at the annals' very first moment belongs to a span from it. */
export function totalOver({ days }: Annals, steps: readonly number[], { from, to }: Span): number {
  return steps.reduce(
    (sum, count, at) =>
      (days[at] > from || days[at] === days[0]) && days[at] <= to && days[at] >= from ? sum + count : sum,
    0,
  );
}
