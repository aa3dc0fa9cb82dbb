/** The engine's entry point. Bad input throws a Refusal and changes nothing. */
export { createChronicler, observeTick, type Chronicler } from "./chronicle/chronicler.ts";
export { createWorld, type WorldOptions } from "./create.ts";
export { applyAct } from "./powers/acts.ts";
export { applyVisitorAct, createCommons, type Commons } from "./powers/commons.ts";
export { changeRules } from "./powers/rules.ts";
export { isFromNewerVersion, isSave, MAX_SAVE_BYTES, wrapPacked } from "./save/envelope.ts";
export { RULES_VERSION } from "./save/header.ts";
export { isExport } from "./save/json/read.ts";
export { exportWorld } from "./save/json/write.ts";
export { loadWorld } from "./save/read.ts";
export { hashWorld, saveWorld, writePayload } from "./save/write.ts";
export { step } from "./schedule.ts";
export { countLife, livingAnimals, takeCensus } from "./view/census.ts";
export { packGround, packOverviewGround, takeChangedGround } from "./view/ground.ts";
export { inspect, inspectAll } from "./view/inspect.ts";
export { packAnimalDots, packAnimals, packPlantDots, packPlants } from "./view/life.ts";
export { paintThumbnail, type Thumbnail } from "./view/thumbnail.ts";
export { takeEvents, type World } from "./world.ts";
