/** Every tool: where it stands in the toolbar, the key that chooses it, and the power behind it. */
import { findPower, STOCK_KEYS, type Power } from "../../../shared/content/powers.ts";
import type { Access } from "../../../shared/protocol/access.ts";

export type Deed = Pick<Power, "power" | "target">;

/** The main row, in the order of the digit keys. */
export const MAIN_TOOLS = ["inspect", ...STOCK_KEYS, "remove", "ping"] as const;

const SHAPERS = {
  pour: { key: "P", power: "pour", target: "water" },
  drain: { key: "N", power: "drain", target: "water" },
  spring: { key: "G", power: "add", target: "spring" },
  raise: { key: "R", power: "raise", target: "land" },
  lower: { key: "L", power: "lower", target: "land" },
  flatten: { key: "F", power: "flatten", target: "land" },
  rain: { key: "T", power: "add", target: "rain" },
  drought: { key: "Y", power: "add", target: "drought" },
  fire: { key: "B", power: "add", target: "fire" },
} as const satisfies Record<string, Deed & { key: string }>;

export type ShapingTool = keyof typeof SHAPERS;
export type Tool = (typeof MAIN_TOOLS)[number] | ShapingTool;

/** The slim row under it, which wraps between groups. */
export const SHAPING_GROUPS: readonly { name: string; tools: readonly ShapingTool[] }[] = [
  { name: "Streams", tools: ["pour", "drain", "spring"] },
  { name: "Land", tools: ["raise", "lower", "flatten"] },
  { name: "Weather", tools: ["rain", "drought", "fire"] },
];

export const TOOLS: readonly Tool[] = [...MAIN_TOOLS, ...SHAPING_GROUPS.flatMap(({ tools }) => tools)];

const DIGITS = "1234567890";

export function isShaping(tool: Tool): tool is ShapingTool {
  return tool in SHAPERS;
}

/** Undefined once the digits have run out. */
export function keyOf(tool: Tool): string | undefined {
  return isShaping(tool) ? SHAPERS[tool].key : DIGITS.at(MAIN_TOOLS.indexOf(tool));
}

/** Null for Inspect and Ping, which change nothing, and for Remove, whose target is chosen apart. */
export function deedOf(tool: Tool): Deed | null {
  if (isShaping(tool)) return { power: SHAPERS[tool].power, target: SHAPERS[tool].target };
  return tool === "inspect" || tool === "remove" || tool === "ping" ? null : { power: "add", target: tool };
}

export function toolsFor({ act, ping }: Pick<Access["denials"], "act" | "ping">, isVisitor: boolean): Tool[] {
  return TOOLS.filter((tool) => {
    if (tool === "inspect") return true;
    if (tool === "ping") return ping === null;
    const deed = deedOf(tool);
    return act === null && !(isVisitor && deed && !findPower(deed)?.forVisitors);
  });
}

export function canUseWith(powers: readonly Deed[], tool: Tool): boolean {
  if (tool === "remove") return powers.some(({ power }) => power === tool);
  const deed = deedOf(tool);
  return !deed || powers.some(({ power, target }) => power === deed.power && target === deed.target);
}
