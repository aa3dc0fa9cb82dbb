/** The tool in the player's hand, and the brush that it makes. */
import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { TARGET_KEYS, type TargetKey } from "../../../shared/content/powers.ts";
import type { Brush } from "../../../shared/protocol/presence.ts";

/** In the order of the toolbar and of the digit keys. */
export const TOOLS = ["inspect", ...TARGET_KEYS, "remove"] as const;
export type Tool = (typeof TOOLS)[number];

export const BRUSH_RADII_TILES = [1, 2, 3, 4, 6, 8, 12, 16];
const FIRST_SIZE = 2;

export class Hand {
  readonly tool: Signal<Tool> = signal("inspect");
  /** The thing last in hand, which is what Remove takes away. */
  readonly target: Signal<TargetKey> = signal("plant");
  /** An index into BRUSH_RADII_TILES. */
  readonly size: Signal<number> = signal(FIRST_SIZE);

  readonly brush: ReadonlySignal<Brush | null> = computed(() => {
    if (this.tool.value === "inspect") return null;
    const power = this.tool.value === "remove" ? "remove" : "add";
    return { power, target: this.target.value, radius: BRUSH_RADII_TILES[this.size.value] };
  });

  constructor(tool: Tool) {
    this.choose(tool);
  }

  choose(tool: Tool): void {
    batch(() => {
      this.tool.value = tool;
      if (tool !== "inspect" && tool !== "remove") this.target.value = tool;
    });
  }

  resize(size: number): void {
    this.size.value = Math.max(0, Math.min(BRUSH_RADII_TILES.length - 1, size));
  }
}
