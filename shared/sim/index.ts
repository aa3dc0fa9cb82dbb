/** The engine's entry point. Bad input throws a Refusal and changes nothing. */
export { checkDeed, judgeTick, noteDeed, openChallenge } from "./challenge/referee.ts";
export { createChronicler, observeTick, type Chronicler } from "./chronicle/chronicler.ts";
export { resample, type Relief } from "./climate/relief.ts";
export {
  advanceClimate,
  CLIMATE_LIMITS,
  climateProgress,
  EARTH_SKY,
  PLANET_BLOCKS,
  startClimate,
  type ClimateSettings,
} from "./climate/solver.ts";
export { checkSide, checkStartingNumbers, createWorld, type WorldOptions } from "./create.ts";
export { packBurns } from "./fire/view.ts";
export type { Cell } from "./logs/cells.ts";
export { DeathRecorder, deathRows } from "./logs/deaths.ts";
export { individualRows, takeRoll } from "./logs/individuals.ts";
export { Logbook, type LogExtract } from "./logs/logbook.ts";
export { LOGGED_CAUSES, markDay, OVERVIEW_COLUMNS, overviewRow, type DayMark } from "./logs/overview.ts";
export type { Page } from "./logs/page.ts";
export { LOG_COLUMNS, rowsOf } from "./logs/tables.ts";
export { Memoir, type MemoirPages } from "./memoir/memoir.ts";
export { whereaboutsOf } from "./memoir/whereabouts.ts";
export { applyAct } from "./powers/acts.ts";
export { applyVisitorAct, createCommons, type Commons } from "./powers/commons.ts";
export { applyDeed } from "./powers/deeds.ts";
export { changeRules } from "./powers/rules.ts";
export { isFromNewerVersion, isSave, MAX_SAVE_BYTES, wrapPacked } from "./save/envelope.ts";
export { RULES_VERSION } from "./save/header.ts";
export { isExport } from "./save/json/read.ts";
export { toUtf8 } from "./save/json/text.ts";
export { EXPORT_FORMAT, exportWorld } from "./save/json/write.ts";
export { loadWorld } from "./save/read.ts";
export { hashWorld, saveWorld, writePayload } from "./save/write.ts";
export { step } from "./schedule.ts";
export { changeLuck, playLeg } from "./trial.ts";
export { countLife, livingAnimals, takeCensus } from "./view/census.ts";
export { isUnderBrush, packFlora, takeRosters } from "./view/flora.ts";
export { takeChangedGround } from "./view/ground-changes.ts";
export { scramble } from "./core/maths.ts";
export { packGrass, packGround, packOverviewGround } from "./view/ground.ts";
export { inspect, inspectAll, type FateFinder } from "./view/inspect.ts";
export { packAnimalDots, packAnimals, packHomes, packPlantDots, packPlants } from "./view/life.ts";
export { pictureTerrain, type TerrainPicture } from "./view/terrain.ts";
export { paintThumbnail, type Thumbnail } from "./view/thumbnail.ts";
export { treeOfLife } from "./view/tree-of-life.ts";
export { surveyVegetation } from "./view/vegetation.ts";
export { climateOf, weatherNewsOf } from "./weather/climate.ts";
export { takeEvents, type World } from "./world.ts";
