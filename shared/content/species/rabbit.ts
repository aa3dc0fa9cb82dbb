import { USUAL_BODY, type SpeciesRecord } from "./record.ts";

export const RABBIT: SpeciesRecord<"rabbit"> = {
  ...USUAL_BODY,
  key: "rabbit",
  name: "rabbit",
  plural: "rabbits",
  look: {
    figure: "rabbit",
    coats: [0xfffaf0, 0xf7e3c3, 0xe2b888, 0xc98651, 0xa85630],
    colour: "#f6ddb5",
    dotColour: "#fff6e0",
  },
  names: `
    Acorn Barley Basil Bean Bilberry Bracken Bramble Briar Burdock Caraway Catkin Chervil Chicory Clover Comfrey
    Cress Crocus Damson Dewdrop Dill Dock Fennel Fern Flax Heather Juniper Lovage Mallow Marigold Medlar Millet Mint
    Moss Nettle Nutmeg Oat Orris Parsley Parsnip Pebble Pippin Poppy Primrose Quince Radish Rush Rye Saffron Sage
    Sedge Sloe Sorrel Sprig Tansy Teasel Thistle Thyme Trefoil Turnip Vetch Willow Woodruff Yarrow`,
  addedPerRadiusTile: 1,
  visitorCost: 1,
  eatsPlants: true,
  prey: [],
  hungerPerHour: 0.33,
  thirstPerHour: 0.29,
  eatingPerSecond: 160,
  biteDamage: 0,
  runFactor: 3,
  reach: 1.95,
  staminaLossPerHour: 4,
  staminaGainPerHour: 5,
  forgetsWaterIn: "flee",
  forgetWaterHours: 1,
  mateCallTiles: 0,
  firstFertileHours: 78,
  pregnancyHours: 11,
  hoursBetweenPregnancies: 11,
  maxLitter: 12,
  growingDays: 3,
  oldAgeDays: 15,
  reflexes: { sightTiles: 6, tilesPerSecond: 1.3, clonesPerSecond: 0.06 },
  ways: {
    home: { name: "burrow", territoryTiles: 24, places: 4, crowdedAt: 7, hasOneMother: false },
    restHours: [22, 4],
    alarmTiles: 7,
    howlTiles: 0,
    noticedWithinTiles: 12,
    findsPreyBy: "sight",
    chasesYoung: true,
    singlesOutSlow: false,
    fasting: 1,
  },
  wildBody: {
    staminaLossPerHour: 10,
    staminaGainPerHour: 10,
    hungerPerHour: 0.18,
    thirstPerHour: 0.16,
    hoursBetweenPregnancies: 20,
    maxLitter: 5,
    oldAgeDays: 20,
    // Larger steps keep enough variety in speed for selection to show within minutes.
    genes: { ...USUAL_BODY.genes, speed: { ...USUAL_BODY.genes.speed, steps: 1.7 } },
  },
};
