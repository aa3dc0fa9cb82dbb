/** The name, icon and colour of the chart's lines. */
import { createLucideIcon, Flower2, type LucideIcon } from "lucide-preact";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { pluralOf } from "../common/words.ts";
import type { Subject } from "./lanes.ts";

const Grass = createLucideIcon("grass", [
  ["path", { key: "blades", d: "M12 20c0-7 .5-12 3-16M8.5 20c0-5-1.5-9-5-12M15.5 20c0-4 2-7 5.5-9M4 20h16" }],
]);

export function lookOf(subject: Subject): { name: string; Icon: LucideIcon; colour: string } {
  if (subject === "grass") return { name: "grass", Icon: Grass, colour: "#6fd6a0" };
  if (subject === "plantSpecies") return { name: "species", Icon: Flower2, colour: "#dfe77f" };
  return { name: pluralOf(subject), Icon: TARGET_ICONS[subject], colour: TARGET_COLOURS[subject] };
}
