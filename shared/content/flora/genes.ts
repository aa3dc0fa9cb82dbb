/** A plant's genes. Packing, crossing, the inspector and docs/plant-genes.md all derive from this one table. */

export const PLANT_GENE_GROUPS = [
  "needs",
  "roots",
  "stem",
  "crown",
  "leaves",
  "blossom",
  "growth",
  "dormancy",
  "seeds",
  "neighbours",
  "defence",
] as const;
export type PlantGeneGroup = (typeof PLANT_GENE_GROUPS)[number];

export interface PlantGene<Key extends string = string> {
  key: Key;
  name: string;
  group: PlantGeneGroup;
  bits: number;
  /** The values of all zeros and all ones. A gene without a unit is a share, from 0 to 1. */
  min: number;
  max: number;
  unit: "" | "°C" | "days";
  founder: number;
  /** What a high value does. */
  gain: string;
  /** What a high value costs; null for a gene that changes looks alone. */
  cost: string | null;
  /** How a plant with less of it, and one with more, is described. */
  words: readonly [less: string, more: string];
}

type Range = readonly [min: number, max: number, unit: PlantGene["unit"]];
type Row<Key> = readonly [
  key: Key,
  name: string,
  bits: number,
  founder: number | readonly [founder: number, ...Range],
  gain: string,
  cost: string | null,
  words: `${string}|${string}`,
];

function group<const Key extends string>(name: PlantGeneGroup, rows: readonly Row<Key>[]): PlantGene<Key>[] {
  return rows.map(([key, label, bits, start, gain, cost, phrases]) => {
    const [founder, min, max, unit] = typeof start === "number" ? [start, 0, 1, "" as const] : start;
    const [less, more] = phrases.split("|");
    return { key, name: label, group: name, bits, min, max, unit, founder, gain, cost, words: [less, more] };
  });
}

// prettier-ignore
export const PLANT_GENES = [
  ...group("needs", [
    ["lightNeed", "Love of sun", 13, 0.55, "Makes more of full sun", "Starves sooner in shade", "more at home in shade|fonder of sun"],
    ["bestWarmth", "Best warmth", 16, [19, 4, 34, "°C"], "Grows best in warmer weather", "Grows less in the cool", "fonder of the cool|fonder of warmth"],
    ["warmthRange", "Range of warmth", 14, [16, 6, 26, "°C"], "Grows further from its best warmth", "Grows more slowly at its best", "fussier about warmth|less fussy about warmth"],
    ["heatTolerance", "Hottest day", 14, [34, 18, 50, "°C"], "Is not scorched by hotter days", "Slower growth", "less proof against heat|more proof against heat"],
    ["frostTolerance", "Frost hardiness", 16, 0.45, "Lives through colder nights, above all when dormant", "Slower growth", "less hardy in frost|hardier in frost"],
    ["thirst", "Thirst", 14, 0.4, "Open pores let it grow faster", "Needs more water", "thriftier with water|thirstier"],
    ["droughtTolerance", "Drought hardiness", 14, 0.35, "Lowers the least water that it needs", "Slower growth", "quicker to wilt|slower to wilt"],
    ["floodTolerance", "Wet feet", 12, 0.3, "Its roots do not rot in sodden ground", "Slower growth", "less fit for sodden ground|fitter for sodden ground"],
    ["nutrientNeed", "Appetite", 13, 0.4, "Grows faster on rich soil", "Needs more nutrients", "content with poorer soil|hungrier for rich soil"],
  ]),
  ...group("roots", [
    ["rootDepth", "Root depth", 13, 0.35, "Reaches water that outlasts a dry spell", "Roots cost more to grow and keep", "shallower-rooted|deeper-rooted"],
    ["rootSpread", "Root spread", 12, 0.35, "Draws on the ground round it, and on water nearby", "Roots cost more to grow and keep", "narrower-rooted|wider-rooted"],
    ["rootMass", "Root mass", 13, 0.55, "Takes up more, and more than its rivals do", "Roots cost more to grow and keep", "finer-rooted|thicker-rooted"],
    ["storage", "Store", 12, 0.3, "Keeps a reserve for winter, grazing and fire", "What is stored is not seed, and it wastes away", "living more from day to day|laying up more stores"],
  ]),
  ...group("stem", [
    ["stature", "Stature", 16, 0.25, "A taller, wider plant, which shades others and outgrows grazers", "Takes longer to grow, needs more water, and catches the wind", "shorter|taller"],
    ["woodiness", "Wood", 13, 0.3, "Stands up to wind, and lives longer", "The stem costs more to grow", "softer-stemmed|woodier"],
    ["girth", "Girth", 12, 0.35, "Stands up to wind, and holds more water", "The stem costs more to grow and keep", "slenderer|stouter"],
    ["succulence", "Succulence", 13, 0.15, "Stores water, and spends little of it", "Slower growth, and frost bursts it", "less fleshy|fleshier"],
    ["bark", "Bark", 11, 0.25, "Survives fire, and hard frost", "The stem costs more, and growth is slower", "thinner-barked|thicker-barked"],
    ["stemColour", "Stem colour", 8, 0.4, "From dark brown to pale", null, "darker-stemmed|paler-stemmed"],
    ["lean", "Crookedness", 8, 0.3, "From upright to crooked", null, "straighter|more crooked"],
  ]),
  ...group("crown", [
    ["crownWidth", "Crown width", 13, 0.5, "Catches more light", "Needs more water, and catches the wind", "narrower|wider"],
    ["crownDensity", "Crown density", 12, 0.45, "Catches more light, and casts deeper shade", "More leaves to grow and keep", "airier|denser"],
    ["crownBase", "Crown base", 11, 0.25, "Lifts leaves away from grazers and flames", "A smaller crown", "leafier at the foot|barer at the foot"],
    ["taper", "Taper", 12, 0.35, "Sheds snow, and catches a low sun", "Catches less of a high sun", "rounder|more pointed"],
  ]),
  ...group("leaves", [
    ["leafSize", "Leaf size", 13, 0.55, "Broad leaves grow it faster than needles", "They lose more water, and suffer more from frost", "narrower-leaved|broader-leaved"],
    ["leafToughness", "Leaf toughness", 12, 0.35, "Leaves last longer", "Slower growth", "softer-leaved|tougher-leaved"],
    ["leafWax", "Wax and down", 11, 0.25, "Saves water and keeps it cool", "Lets in less light", "glossier|more silvery"],
    ["leafDarkness", "Leaf darkness", 11, 0.45, "Catches more light, and warms in the sun", "Scorches sooner, and needs more nutrients", "lighter green|darker green"],
    ["leafHue", "Leaf colour", 10, 0.45, "From yellow-green to blue-green", null, "yellower in leaf|bluer in leaf"],
    ["autumnHue", "Autumn colour", 8, 0.4, "From gold to crimson", null, "more golden in autumn|redder in autumn"],
  ]),
  ...group("blossom", [
    ["blossomSize", "Blossom size", 12, 0.45, "Its pollen is carried off, and it is likelier to be crossed, which sets more seed", "Each flowering costs more", "smaller-flowered|larger-flowered"],
    ["blossomHue", "Blossom colour", 10, 0.72, "From red through yellow and blue to pink", null, "warmer in blossom|cooler in blossom"],
    ["blossomPaleness", "Blossom paleness", 8, 0.3, "From vivid to white", null, "more vivid in blossom|paler in blossom"],
    ["blossomShape", "Blossom shape", 8, 0.4, "Stars, cups, bells or spikes", null, "more open in blossom|more tapering in blossom"],
    ["bloomWarmth", "Flowering warmth", 12, [8, -4, 16, "°C"], "Waits until frost will not kill its blossom and its crop", "Flowers for less of the year", "flowering in cooler weather|flowering in warmer weather"],
    ["cycleDays", "Fertility cycle", 12, [6, 3, 14, "days"], "Ripens all of its seed, and pays for blossom less often", "Seeds later, and may die first", "seeding more often|seeding less often"],
  ]),
  ...group("growth", [
    ["pace", "Pace", 13, 0.5, "Turns its reserve into growth sooner", "Burns more, and ages sooner", "slower-growing|faster-growing"],
    ["maturity", "Maturity", 12, 0.55, "Gains height before it starts to seed", "Seeds later, and may die first", "seeding younger|seeding older"],
    ["seedEffort", "Seed effort", 12, 0.55, "Puts more of its reserve into each crop", "Each crop wears it down", "more sparing with seed|more lavish with seed"],
    ["lifespan", "Lifespan", 14, 0.35, "Holds its ground for longer", "Slower growth", "shorter-lived|longer-lived"],
    ["healing", "Healing", 11, 0.35, "Mends damage sooner", "Slower growth", "slower to heal|quicker to heal"],
  ]),
  ...group("dormancy", [
    ["sleepWarmth", "Sleeps below", 14, [4, -8, 16, "°C"], "Is dormant before the frost comes", "A shorter season", "awake later in the year|asleep earlier in the year"],
    ["sleepDryness", "Sleeps in drought", 12, 0.3, "Is dormant before it wilts", "A shorter season", "staying awake in drought|sleeping through drought"],
    ["leafDrop", "Leaf fall", 12, 0.5, "Bare, it loses less to frost and drought", "Must grow its leaves again", "more evergreen|more deciduous"],
  ]),
  ...group("seeds", [
    ["seedSize", "Seed size", 14, 0.25, "Seedlings start with more", "Fewer seeds, which fall nearer", "smaller-seeded|larger-seeded"],
    ["seedWings", "Seed wings", 12, 0.45, "Seeds ride the wind to free ground", "Fewer seeds, and more are lost", "dropping its seed nearer|sending its seed further"],
    ["fruit", "Fruit", 11, 0.25, "Grazers carry its seeds off, and dung them", "Fewer seeds, and it draws grazers", "plainer in fruit|richer in fruit"],
    ["seedCoat", "Seed coat", 12, 0.4, "Seeds last longer in the soil", "They are slower to sprout", "with shorter-lived seed|with longer-lived seed"],
    ["sproutWarmth", "Sprouts above", 12, [8, -4, 24, "°C"], "Seedlings miss the frost", "Others take the ground first", "sprouting in cooler weather|sprouting in warmer weather"],
    ["sproutMoisture", "Sprouts when moist", 12, 0.25, "Its sprouts do not dry out", "Others take the ground first", "sprouting on drier ground|waiting for wetter ground"],
    ["pollen", "Pollen", 11, 0.4, "Fathers more seed, further away", "Each flowering costs more", "poorer in pollen|richer in pollen"],
  ]),
  ...group("neighbours", [
    ["soilToxin", "Soil toxin", 11, 0.2, "Holds back the seeds and roots of neighbours that make less", "Slower growth", "kinder to its neighbours|harsher to its neighbours"],
    ["nitrogen", "Nitrogen fixing", 11, 0.2, "Feeds itself and the soil round it", "Slower growth", "living more off the soil|feeding the soil more"],
    ["mulch", "Mulch", 11, 0.25, "Its litter keeps the ground moist, for neighbours too", "Leaves fall sooner, and it burns better", "shedding less litter|shedding more litter"],
  ]),
  ...group("defence", [
    ["thorns", "Thorns", 12, 0.2, "Grazers leave more of its leaves", "Slower growth", "less thorny|thornier"],
    ["poison", "Poison", 12, 0.2, "Grazers get less from it, and go elsewhere", "Slower growth", "less poisonous|more poisonous"],
    ["regrowth", "Regrowth", 12, 0.35, "Replaces lost leaves sooner", "Slower growth", "slower to regrow|quicker to regrow"],
    ["foodValue", "Food value", 12, 0.55, "Rich leaves grow it faster", "They draw grazers, and need more nutrients", "poorer to eat|better to eat"],
  ]),
];

export type PlantGeneKey = (typeof PLANT_GENES)[number]["key"];

/** Each gene's place in the table, and so in a decoded genome. */
export const Gene = Object.fromEntries(PLANT_GENES.map(({ key }, at) => [key, at])) as Readonly<
  Record<PlantGeneKey, number>
>;

export const GENOME_BITS = PLANT_GENES.reduce((sum, { bits }) => sum + bits, 0);
