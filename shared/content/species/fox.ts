import { USUAL_BODY, type SpeciesRecord } from "./record.ts";

/** A listener that pounces: slower than a wolf and soon out of breath, but soon rested, and cheaper to run. */
export const FOX: SpeciesRecord<"fox", "rabbit"> = {
  ...USUAL_BODY,
  key: "fox",
  name: "fox",
  plural: "foxes",
  look: {
    figure: "fox",
    coats: [0xffd996, 0xffb058, 0xf78534, 0xdb5c26, 0xa63a20],
    colour: "#ffa05c",
    dotColour: "#e2571e",
  },
  names: `
    Amber Auburn Blaze Brandy Bronze Burnet Chestnut Cinnamon Clove Copper Coral Flame Flicker Garnet Ginger Glow
    Haw Hazel Henna Hip Honey Kindle Madder Maple Marmalade Ochre Paprika Pepper Pumpkin Russet Rust Sienna Spark
    Sumac Sunset Tawny Tinder Topaz Umber Whin`,
  addedPerRadiusTile: 0.5,
  visitorCost: 4,
  eatsPlants: false,
  prey: ["rabbit"],
  hungerPerHour: 0.47,
  thirstPerHour: 0.22,
  eatingPerSecond: 20,
  biteDamage: 70,
  runFactor: 3.6,
  reach: 1.4,
  staminaLossPerHour: 12,
  staminaGainPerHour: 6,
  visionLengthTiles: 28,
  hearingRadiusTiles: 16,
  forgetsWaterIn: "searchWorld",
  forgetWaterHours: 0,
  mateCallTiles: 100,
  firstFertileHours: 170,
  pregnancyHours: 22,
  hoursBetweenPregnancies: 190,
  maxLitter: 4,
  growingDays: 5,
  oldAgeDays: 24,
  reflexes: { sightTiles: 10, tilesPerSecond: 1.1, clonesPerSecond: 0.03 },
};
