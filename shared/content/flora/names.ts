/** Names for species of plant, in the manner of country names: "Silver harewort", "Dwarf frostpine". */
import { scramble } from "../scramble.ts";
import { Gene, PLANT_GENES, type PlantGeneKey } from "./genes.ts";

const ROOTS = `adder amber badger bell briar candle cinder cloud crane crow dew drift dusk ember feather fen fox ghost
  glim goose hare hart heron honey lady lantern lark linnet marl mere mist moon moth newt otter owl penny pipit rain
  raven rook shard silk snipe sparrow star stone sun thrush toad wander whistle wind wren`.split(/\s+/);

const ENDINGS = {
  herb: ["wort", "weed", "grass", "cress", "leaf", "sedge"],
  bush: ["broom", "berry", "heath", "furze", "brush", "bine"],
  broadleaf: ["oak", "beam", "wood", "ash", "elm", "bough"],
  conifer: ["pine", "fir", "larch", "spruce", "yew", "cedar"],
  succulent: ["pear", "flask", "thumb", "aloe", "gourd", "crop"],
};

/** For a gene that is low, and high. */
const EPITHETS: Partial<Record<PlantGeneKey, [string, string]>> = {
  stature: ["Dwarf", "Great"],
  bestWarmth: ["Cool", "Summer"],
  frostTolerance: ["Tender", "Winter"],
  thirst: ["Dry", "Water"],
  lightNeed: ["Shade", "Bright"],
  lean: ["Upright", "Crooked"],
  crownWidth: ["Slender", "Spreading"],
  leafWax: ["Glossy", "Silver"],
  leafDarkness: ["Pale", "Black"],
  leafHue: ["Golden", "Blue"],
  thorns: ["Smooth", "Prickly"],
  poison: ["Mild", "Bitter"],
  foodValue: ["Harsh", "Sweet"],
  pace: ["Slow", "Quick"],
  seedWings: ["Homely", "Roving"],
};
const EPITHETS_TRIED = 4;

/** The epithet is for one of the genes in which it is furthest from the founder. */
export function plantName(form: keyof typeof ENDINGS, genes: ArrayLike<number>, salt: number): string {
  const pick = <Item>(items: readonly Item[], turn: number): Item => items[scramble(salt + turn) % items.length];
  const striking = Object.entries(EPITHETS)
    .map(([key, words]) => {
      const gene = Gene[key as PlantGeneKey];
      const { min, max, founder } = PLANT_GENES[gene];
      const shift = (genes[gene] - founder) / (max - min);
      return { word: Math.abs(shift) < 0.02 ? "Common" : words[shift < 0 ? 0 : 1], size: Math.abs(shift) };
    })
    .toSorted((one, other) => other.size - one.size)
    .slice(0, EPITHETS_TRIED);
  // One form and one epithet make fewer names than a tree has entries, so now and then there is a second root.
  const root = scramble(salt + 4) % 16 === 0 ? `${pick(ROOTS, 5)} ${pick(ROOTS, 2)}` : pick(ROOTS, 2);
  return `${pick(striking, 1).word} ${root}${pick(ENDINGS[form], 3)}`;
}
