/** The tool in the player's hand, and the brush that it makes. */
import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { STOCK_KEYS, type StockKey } from "../../../shared/content/powers.ts";
import type { Access } from "../../../shared/protocol/access.ts";
import type { Brush } from "../../../shared/protocol/presence.ts";

/** In the order of the toolbar and of the digit keys. */
export const TOOLS = ["inspect", ...STOCK_KEYS, "remove", "ping"] as const;
export type Tool = (typeof TOOLS)[number];

export function toolsFor({ act, ping }: Pick<Access["denials"], "act" | "ping">): Tool[] {
  return TOOLS.filter((tool) => tool === "inspect" || (tool === "ping" ? ping : act) === null);
}

export const BRUSH_RADII_TILES = [1, 2, 3, 4, 6, 8, 12, 16];
const FIRST_SIZE = 2;

export class Hand {
  readonly tool: Signal<Tool> = signal("inspect");
  /** The thing last in hand, which is what Remove takes away. */
  readonly target: Signal<StockKey> = signal("plant");
  /** An index into BRUSH_RADII_TILES. */
  readonly size: Signal<number> = signal(FIRST_SIZE);

  readonly allowed: Signal<readonly Tool[]> = signal(TOOLS);
  /** Until the first steps on bare land have been taken, or skipped. */
  readonly wantsGuide: Signal<boolean> = signal(true);

  readonly pinging: ReadonlySignal<boolean> = computed(() => this.tool.value === "ping");
  readonly brush: ReadonlySignal<Brush | null> = computed(() => {
    if (this.tool.value === "inspect" || this.tool.value === "ping") return null;
    const power = this.tool.value === "remove" ? "remove" : "add";
    return { power, target: this.target.value, radius: BRUSH_RADII_TILES[this.size.value] };
  });

  constructor(tool: Tool) {
    this.choose(tool);
  }

  choose(tool: Tool): void {
    if (!this.allowed.peek().includes(tool)) return;
    batch(() => {
      this.tool.value = tool;
      if (tool !== "inspect" && tool !== "remove" && tool !== "ping") this.target.value = tool;
    });
  }

  allow(tools: readonly Tool[]): void {
    this.allowed.value = tools;
    if (!tools.includes(this.tool.peek())) this.choose("inspect");
  }

  resize(size: number): void {
    this.size.value = Math.max(0, Math.min(BRUSH_RADII_TILES.length - 1, size));
  }
}
