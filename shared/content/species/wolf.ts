import { USUAL_BODY, type SpeciesRecord } from "./record.ts";

export const WOLF: SpeciesRecord<"wolf", "rabbit"> = {
  ...USUAL_BODY,
  key: "wolf",
  name: "wolf",
  plural: "wolves",
  look: {
    figure: "wolf",
    coats: [0xf0f2f4, 0xc8cdd6, 0x9ea5b3, 0x757b8b, 0x50535f],
    colour: "#a3b9ff",
    dotColour: "#232a44",
  },
  names: `
    Alder Ash Aspen Basalt Birch Blizzard Cairn Cedar Cinder Comet Crag Drift Dusk Echo Ember Fell Flint Frost Gale
    Gorse Granite Hail Hemlock Jet Larch Mist Moor North Onyx Quartz Rain Ridge Rime Rowan Scree Shale Slate Sleet
    Smoke Spruce Squall Storm Tarn Thorn Thunder Tor Tundra Winter Yew`,
  addedPerRadiusTile: 0.5,
  visitorCost: 5,
  eatsPlants: false,
  prey: ["rabbit"],
  hungerPerHour: 0.56,
  thirstPerHour: 0.25,
  eatingPerSecond: 20,
  biteDamage: 90,
  runFactor: 3.8,
  reach: 1.4,
  staminaLossPerHour: 7,
  staminaGainPerHour: 3,
  forgetsWaterIn: "searchWorld",
  forgetWaterHours: 20,
  mateCallTiles: 100,
  firstFertileHours: 190,
  pregnancyHours: 27,
  hoursBetweenPregnancies: 190,
  maxLitter: 4,
  growingDays: 7,
  oldAgeDays: 30,
  reflexes: { sightTiles: 12, tilesPerSecond: 1.25, clonesPerSecond: 0.015 },
};
