/** What the chosen heightmap would make: its tiles, and the levels and starting numbers that go with them. */
import { computed } from "@preact/signals";
import type { Rules } from "../../../shared/content/rules.ts";
import { fitMap } from "../../../shared/protocol/maps/fit.ts";
import type { Heightmap } from "../../../shared/protocol/maps/heightmap.ts";
import { rulesOnMap } from "../../../shared/protocol/maps/map-rules.ts";
import { completeRules, findPreset } from "../../../shared/protocol/rules.ts";
import { chosenMap } from "./chosen-map.ts";
import { draft, founderRulesOf, mapRulesOf, previewSideOf } from "./world-draft.ts";

export interface MapPlan {
  fitted: Heightmap;
  rules: Rules;
}

const side = computed(() => previewSideOf(draft.value));
const shape = computed(() => completeRules(findPreset(draft.value.preset).rules)["world.shape"]);
const fittedMap = computed(() =>
  chosenMap.value?.state === "read" ? fitOrKeep(chosenMap.value.sample, side.value) : null,
);

/** Null until a map has been read. */
export const mapPlan = computed((): MapPlan | null => {
  const fitted = fittedMap.value;
  const chosen = { ...founderRulesOf(draft.value), ...mapRulesOf(draft.value) };
  return fitted && { fitted, rules: rulesOnMap(fitted, findPreset(draft.value.preset).rules, chosen) };
});

/** A map too fine for the size is still shown; making the world says what is wrong. */
function fitOrKeep(sample: Heightmap, sideTiles: number): Heightmap {
  try {
    return fitMap(sample, sideTiles, shape.value);
  } catch {
    return sample;
  }
}
