/** The icon and the colour that stand for plants, water and each species in every panel. */
import { createLucideIcon, Droplets, Mountain, Rabbit, Sprout, type LucideIcon } from "lucide-preact";
import type { TargetKey } from "../../../shared/content/powers.ts";
import { bySpecies } from "../../../shared/content/species.ts";

const Wolf = createLucideIcon("wolf", [
  ["path", { key: "head", d: "M9.5 6.5 5 2 4 9l-2 5 5.5 3 2.5 4.5h4l2.5-4.5 5.5-3-2-5-1-7-4.5 4.5z" }],
  ["path", { key: "eyes", d: "m8 11.5 1.5 1m6.5-1-1.5 1" }],
  ["path", { key: "nose", d: "M11.25 17h1.5l-.75.75z" }],
]);

export const TARGET_ICONS: Readonly<Record<TargetKey, LucideIcon>> = {
  plant: Sprout,
  water: Droplets,
  spring: Droplets,
  land: Mountain,
  rabbit: Rabbit,
  wolf: Wolf,
  fox: Wolf,
  hawk: Wolf,
};

export const TARGET_COLOURS: Readonly<Record<TargetKey, string>> = {
  plant: "#a5dc6f",
  water: "#6cc6ec",
  spring: "#6cc6ec",
  land: "#d9b57c",
  ...bySpecies(({ look }) => look.colour),
};
