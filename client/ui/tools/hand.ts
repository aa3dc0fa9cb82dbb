/** The tool in the player's hand, and the brush that it makes. */
import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { POWERS, type TargetKey } from "../../../shared/content/powers.ts";
import { LEAST_SPELL_RADIUS, SPELL_KEYS } from "../../../shared/content/weather.ts";
import type { Brush } from "../../../shared/protocol/presence.ts";
import { deedOf, TOOLS, type Deed, type Tool } from "./tools.ts";

const REMOVABLE = POWERS.filter(({ power }) => power === "remove").map(({ target }) => target);

export const BRUSH_RADII_TILES = [1, 2, 3, 4, 6, 8, 12, 16];
const FIRST_SIZE = 2;
const LEAST_SPELL_SIZE = BRUSH_RADII_TILES.findIndex((radius) => radius >= LEAST_SPELL_RADIUS);

export class Hand {
  readonly tool: Signal<Tool> = signal("inspect");
  /** The thing last in hand, which is what Remove takes away. */
  readonly target: Signal<TargetKey> = signal("plant");
  readonly #chosenSize = signal(FIRST_SIZE);
  /** Both are indexes into BRUSH_RADII_TILES. A tool with a larger least size leaves the choice for the next tool. */
  readonly leastSize: ReadonlySignal<number> = computed(() =>
    SPELL_KEYS.some((spell) => spell === this.tool.value) ? LEAST_SPELL_SIZE : 0,
  );
  readonly size: ReadonlySignal<number> = computed(() => Math.max(this.leastSize.value, this.#chosenSize.value));

  readonly allowed: Signal<readonly Tool[]> = signal(TOOLS);
  /** In a challenge that is not decided yet, the only powers that the server will take. */
  readonly only: Signal<readonly Deed[] | null> = signal(null);
  /** Until the first steps on bare land have been taken, or skipped. */
  readonly wantsGuide: Signal<boolean> = signal(true);

  readonly pinging: ReadonlySignal<boolean> = computed(() => this.tool.value === "ping");
  readonly brush: ReadonlySignal<Brush | null> = computed(() => {
    const tool = this.tool.value;
    const deed = tool === "remove" ? { power: tool, target: this.target.value } : deedOf(tool);
    return deed && { ...deed, radius: BRUSH_RADII_TILES[this.size.value] };
  });
  /** Whatever the player may add, they may take away. */
  readonly removable: ReadonlySignal<TargetKey[]> = computed(
    () =>
      this.only.value?.filter(({ power }) => power === "remove").map(({ target }) => target) ??
      REMOVABLE.filter((target) => this.allowed.value.some((tool) => tool === target)),
  );

  constructor(tool: Tool) {
    this.choose(tool);
  }

  choose(tool: Tool): void {
    if (!this.allowed.peek().includes(tool)) return;
    const deed = deedOf(tool);
    batch(() => {
      this.tool.value = tool;
      if (deed?.power === "add") this.target.value = deed.target;
      if (tool === "remove") this.#keepTargetRemovable();
    });
  }

  allow(tools: readonly Tool[]): void {
    this.allowed.value = tools;
    if (!tools.includes(this.tool.peek())) this.choose("inspect");
    this.#keepTargetRemovable();
  }

  #keepTargetRemovable(): void {
    const removable = this.removable.peek();
    if (!removable.includes(this.target.peek())) this.target.value = removable[0] ?? "plant";
  }

  resize(size: number): void {
    this.#chosenSize.value = Math.max(this.leastSize.peek(), Math.min(BRUSH_RADII_TILES.length - 1, size));
  }
}
