/** Each tool's icon, and what it is for in plain words. */
import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Equal,
  Eraser,
  MapPin,
  MousePointer2,
  WavesArrowDown,
  WavesArrowUp,
  type LucideIcon,
} from "lucide-preact";
import { SPELL_DAYS } from "../../../shared/content/weather.ts";
import { TARGET_ICONS } from "../common/targets.ts";
import { pluralOf } from "../common/words.ts";
import type { Tool } from "./tools.ts";

export const TOOL_ICONS: Readonly<Record<Tool, LucideIcon>> = {
  ...TARGET_ICONS,
  inspect: MousePointer2,
  remove: Eraser,
  ping: MapPin,
  pour: WavesArrowUp,
  drain: WavesArrowDown,
  raise: ArrowUpFromLine,
  lower: ArrowDownToLine,
  flatten: Equal,
};

export function purposeOf(tool: Tool): string {
  switch (tool) {
    case "inspect":
      return "Click anything to learn about it";
    case "remove":
      return "Choose something to take away";
    case "ping":
      return "Show everyone a place. Alt+click does it with any tool";
    case "water":
      return "Click or drag to dig a pond";
    case "pour":
      return "Pour water, which runs downhill";
    case "drain":
      return "Take the water away, and leave its bed";
    case "spring":
      return "Place a spring, which keeps flowing";
    case "raise":
      return "Heap up the land, for a hill or a dam";
    case "lower":
      return "Dig down, for a hollow or a channel";
    case "flatten":
      return "Level the land under the brush";
    case "rain":
      return `Call rain here for ${SPELL_DAYS.rain} days`;
    case "drought":
      return `Parch the land here for ${SPELL_DAYS.drought} days`;
    case "fire":
      return "Light a fire, which runs with the wind over dry ground";
    default:
      return `Click or drag to add ${pluralOf(tool)}`;
  }
}
