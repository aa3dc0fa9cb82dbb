/** One animal at one moment. It is noted as whole 32-bit numbers, which is quick and small, and spelt out only when read. */
import { GENES, type GeneKey } from "../../content/genes.ts";
import type { Rules } from "../../content/rules.ts";
import { SPECIES_KEYS } from "../../content/species.ts";
import { tankSize } from "../animals/body.ts";
import { readTrait } from "../animals/gene-columns.ts";
import type { Animals } from "../animals/table.ts";
import type { World } from "../world.ts";
import type { Cell } from "./cells.ts";

interface Field {
  name: string;
  /** A value for each of these animals. */
  read: (animals: Animals, rows: readonly number[]) => number[];
  /** How many steps make 1. */
  steps: number;
  spell?: (value: number) => Cell;
  /** Under other rules it means nothing, and is left empty. */
  appliesUnder?: (rules: Rules) => boolean;
}

type Reader = (animals: Animals, animal: number) => number;

const TRAIT_STEPS = 1e6;
const LEVEL_STEPS = 1e4;
const PLACE_STEPS = 100;
const ENERGY_STEPS = 10;
const EMPTY = 0xffff_ffff;

const hasNeeds = ({ behaviour }: Rules): boolean => behaviour === "needs";

/** What the body makes of each gene: less in the young and the old, and the founders' mean unless genetics is on. */
const PRESENT: Record<GeneKey, Reader> = {
  speed: ({ speed, vigour }, animal) => speed[animal] * vigour[animal],
  size: ({ size }, animal) => size[animal],
  vision: ({ visionShare }, animal) => visionShare[animal],
  hearing: ({ visionShare }, animal) => 1 - visionShare[animal],
  stamina: ({ endurance }, animal) => endurance[animal],
  coat: ({ coat }, animal) => coat[animal],
};

function field(name: string, steps: number, read: Reader, spell?: Field["spell"]): Field {
  return { name, steps, read: (animals, rows) => rows.map((animal) => read(animals, animal)), spell };
}

function whole(name: string, column: "id" | "kind" | "motherId" | "female" | "generation" | "ageDays"): Field {
  return field(name, 1, (animals, animal) => animals[column][animal]);
}

function level(tank: "food" | "water"): Field {
  return field(
    `${tank}_level`,
    LEVEL_STEPS,
    (animals, animal) => animals[tank][animal] / tankSize(animals.size[animal]),
  );
}

const FIELDS: readonly Field[] = [
  whole("id", "id"),
  { ...whole("species", "kind"), spell: (kind) => SPECIES_KEYS[kind] },
  { ...whole("mother_id", "motherId"), spell: (id) => (id === 0 ? null : id) },
  {
    ...whole("sex", "female"),
    spell: (female) => (female === 1 ? "female" : "male"),
    appliesUnder: ({ breeding }) => breeding === "sexual",
  },
  whole("generation", "generation"),
  ...GENES.map((gene): Field => ({
    name: `adult_${gene.key}`,
    steps: TRAIT_STEPS,
    // In 32 bits, as the body is, so that an adult's two values agree to the last digit.
    read: (animals, rows) => readTrait(animals, gene, rows).map(Math.fround),
  })),
  ...GENES.map(({ key }) => field(`present_${key}`, TRAIT_STEPS, PRESENT[key])),
  whole("age_days", "ageDays"),
  { ...level("food"), appliesUnder: hasNeeds },
  { ...level("water"), appliesUnder: hasNeeds },
  { ...field("energy", ENERGY_STEPS, ({ food }, animal) => food[animal]), appliesUnder: (rules) => !hasNeeds(rules) },
  field("x", PLACE_STEPS, ({ x }, animal) => x[animal]),
  field("y", PLACE_STEPS, ({ y }, animal) => y[animal]),
];

export const RECORD_COLUMNS: readonly string[] = FIELDS.map(({ name }) => name);
export const RECORD_WORDS = FIELDS.length;

/** RECORD_WORDS for each animal, one animal after another. */
export function recordAnimals({ animals, rules }: World, rows: readonly number[]): Uint32Array {
  const words = new Uint32Array(rows.length * RECORD_WORDS).fill(EMPTY);
  FIELDS.forEach(({ read, steps, appliesUnder }, place) => {
    if (appliesUnder?.(rules) === false) return;
    const values = read(animals, rows);
    for (let at = 0; at < values.length; at++) words[at * RECORD_WORDS + place] = Math.round(values[at] * steps);
  });
  return words;
}

export function spellRecord(words: Uint32Array, start: number): Cell[] {
  return FIELDS.map(({ steps, spell }, place) => {
    const word = words[start + place];
    if (word === EMPTY) return null;
    return spell ? spell(word) : word / steps;
  });
}
