import { USUAL_BODY, type SpeciesRecord } from "./record.ts";

/** Sees far, and catches in one fast dive that it takes long to get over. It breeds slowly and lives long. */
export const HAWK: SpeciesRecord<"hawk", "rabbit"> = {
  ...USUAL_BODY,
  key: "hawk",
  name: "hawk",
  plural: "hawks",
  look: {
    figure: "hawk",
    coats: [0xf3e0c0, 0xdcb482, 0xba8250, 0x935c3a, 0x66412f],
    colour: "#e6a8e0",
    dotColour: "#7a2f8f",
  },
  names: `
    Arrow Aurora Bolt Bora Breeze Chinook Cirrus Cloud Dart Dawn Eddy Flurry Foehn Glide Gust Halo Haze Horizon
    Levanter Meteor Mistral Monsoon Nimbus Noon Plume Quill Shamal Sirocco Sky Spire Stratus Summit Talon Tempest
    Thermal Updraught Vane Vesper Zenith Zephyr`,
  addedPerRadiusTile: 0.5,
  visitorCost: 5,
  eatsPlants: false,
  prey: ["rabbit"],
  hungerPerHour: 0.46,
  thirstPerHour: 0.15,
  eatingPerSecond: 20,
  biteDamage: 90,
  flight: { cruiseTiles: 5 },
  runFactor: 6,
  reach: 1,
  staminaLossPerHour: 12,
  staminaGainPerHour: 3,
  visionLengthTiles: 50,
  visionWidthTiles: 18,
  hearingRadiusTiles: 6,
  forgetsWaterIn: "searchWorld",
  forgetWaterHours: 0,
  mateCallTiles: 120,
  firstFertileHours: 240,
  pregnancyHours: 30,
  hoursBetweenPregnancies: 260,
  maxLitter: 2,
  growingDays: 6,
  oldAgeDays: 40,
  reflexes: { sightTiles: 15, tilesPerSecond: 1.2, clonesPerSecond: 0.02 },
};
