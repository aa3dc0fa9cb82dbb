/** A world's weather. Its climate map follows from a survey alone, so a save holds the survey and not the map. */
import type { ClimateMap } from "../../protocol/climate/climate-map.ts";
import type { WeatherSpell } from "../../protocol/climate/world-climate.ts";
import type { ClimateSolver } from "../climate/solver.ts";

/** What a climate map is worked out from. */
export interface ClimateSurvey {
  tilt: number;
  sunlight: number;
  /** Whole metres above the sea, or −1 for sea, row by row. */
  metres: number[];
}

/** A spring that runs on the rain and melt of the land round it. */
export interface Headwater {
  tile: number;
  /** Its strength when the ground has nothing to add. */
  least: number;
  /** What has sunk into the ground and is still to come out. */
  store: number;
}

export interface WeatherFacts {
  spells: WeatherSpell[];
  /** Null without a climate. */
  survey: ClimateSurvey | null;
  /** When the land and the sky are next to be surveyed, after a change. */
  surveyTick: number | null;
  /** The map that is being worked out. */
  next: { survey: ClimateSurvey; startTick: number; endTick: number } | null;
  headwaters: Headwater[];
}

export interface Weather extends WeatherFacts {
  // Worked out from the above.
  map: ClimateMap | null;
  solver: ClimateSolver | null;
  /** For each cell of the ground, the index of the headwater that it feeds, or −1. Null until it is needed. */
  catchments: Int16Array | null;
}

export function createWeather(): Weather {
  return {
    spells: [],
    survey: null,
    surveyTick: null,
    next: null,
    headwaters: [],
    map: null,
    solver: null,
    catchments: null,
  };
}
