/** The rules that have a slider. Sunlight's covers less than its rule allows, since a tenth either way is drastic. */
import { RULES, type Rules } from "../../../shared/content/rules.ts";
import { formatCount } from "../common/words.ts";

export interface Dial {
  key: "climate.sunlight" | "climate.tilt" | "water.seaRise";
  label: string;
  about: string;
  min: number;
  max: number;
  step: number;
  format: (value: number, rules: Rules) => string;
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

function formatRise(tiles: number, rules: Rules): string {
  if (tiles === 0) return "as it began";
  const metres = Math.abs(tiles) * rules["climate.metresPerTile"];
  return `${metres > 0 ? `${formatCount(metres)} m` : `${Math.abs(tiles)} ${Math.abs(tiles) === 1 ? "tile" : "tiles"}`} ${tiles > 0 ? "higher" : "lower"}`;
}

export const DIALS: readonly Dial[] = [
  {
    key: "climate.sunlight",
    label: "Sunlight",
    about: "Of Earth’s. 90% is an ice age, and 110% a hothouse",
    min: 0.8,
    max: 1.2,
    step: 0.005,
    format: (value) => `${tenths(100 * value)}%`,
  },
  {
    key: "climate.tilt",
    label: "Tilt",
    about: "More makes harsher seasons, and 0° has none",
    min: RULES["climate.tilt"].min,
    max: RULES["climate.tilt"].max,
    step: 1,
    format: (value) => `${tenths(value)}°`,
  },
  {
    key: "water.seaRise",
    label: "Sea level",
    about: "Floods the coasts, or lays the sea bed bare",
    min: RULES["water.seaRise"].min,
    max: RULES["water.seaRise"].max,
    step: 0.1,
    format: formatRise,
  },
];
