/** Watches what the player does, to know which lessons they have learnt and which hint to give next. */
import { computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { State } from "../../../shared/content/states.ts";
import type { AnimalView } from "../../../shared/protocol/layouts/animals.ts";
import type { WorldLink } from "../../net/world-link.ts";
import type { Point } from "../../world/world-view.ts";
import { lastIdOf } from "../chronicle/entries.ts";
import { steady } from "../common/steady.ts";
import { stopAll } from "../common/stop-all.ts";
import type { Hand } from "../tools/hand.ts";
import { hintFor, type Hint, type HintedControl, type Lesson } from "./lessons.ts";

export interface Progress {
  learnt: ReadonlySignal<readonly string[]>;
  learn(...lessons: Lesson[]): void;
}

/** The parts of a session that show what the player is doing. */
export interface Doings {
  link: WorldLink;
  hand: Hand;
  following: ReadonlySignal<boolean>;
  history: ReadonlySignal<object | null>;
  isAskingWhatIf: ReadonlySignal<boolean>;
  viewing: { directing: ReadonlySignal<boolean> };
}

export class Guide {
  readonly hint: ReadonlySignal<Hint | null>;
  /** The control that the hint speaks of, which wears a ring. */
  readonly control: ReadonlySignal<HintedControl | undefined>;
  readonly progress: Progress;
  readonly #doings: Doings;
  readonly #isCorpseNear: Signal<boolean> = signal(false);

  constructor(doings: Doings, progress: Progress, isTouch: boolean) {
    const { link, hand, viewing } = doings;
    this.#doings = doings;
    this.progress = progress;
    this.hint = steady(() => {
      const { denials } = link.access.value;
      const isOnBareLand = hand.wantsGuide.value && link.info.preset === "blank";
      if (denials.act !== null || viewing.directing.value || isOnBareLand || link.info.challenge) return null;
      const inspection = link.inspection.value;
      return hintFor(progress.learnt.value, {
        tool: hand.tool.value,
        allowed: hand.allowed.value,
        counts: link.counts.value,
        selectedName: inspection?.type === "animal" && inspection.state !== "dead" ? inspection.name : null,
        isCorpseNear: this.#isCorpseNear.value,
        mayControlTime: denials.time === null,
        isFast: isFast(link),
        evolves: link.rules.value.genetics !== "off",
        isTouch,
      });
    });
    this.control = computed(() => this.hint.value?.control);
  }

  /** Returns a function that stops it. */
  watch(): () => void {
    const { link, following, history, isAskingWhatIf } = this.#doings;
    const { progress } = this;
    let lastEntryId = lastIdOf(link.chronicle.peek());
    return stopAll(
      link.on("act", ({ isMine, power, target, changed }) => {
        if (!isMine || power !== "add" || changed === 0) return;
        if (target === "water") progress.learn("pond");
        if (target === "wolf") progress.learn("wolves");
      }),
      link.on("patch", () => {
        if (!progress.learnt.peek().includes("corpse")) this.#isCorpseNear.value = corpsesOf(link).length > 0;
      }),
      link.inspection.subscribe((inspection) => {
        if (inspection?.type === "animal") progress.learn(inspection.state === "dead" ? "corpse" : "meet");
        if (inspection?.type === "gone" && inspection.fate) progress.learn("corpse");
        if (inspection?.type === "gone" && inspection.fate && inspection.fate.loss !== "removed")
          progress.learn("corpse");
      }),
      link.chronicle.subscribe((entries) => {
        const hasChanged = entries.some(({ id, kind }) => id > lastEntryId && kind === "trait");
        if (hasChanged && progress.learnt.peek().includes("haste")) progress.learn("evolution");
        lastEntryId = Math.max(lastEntryId, lastIdOf(entries));
      }),
      effect(() => {
        if (following.value) progress.learn("follow");
        if (history.value) progress.learn("history");
        if (isAskingWhatIf.value) progress.learn("whatIf");
        if (isFast(link)) progress.learn("haste");
      }),
    );
  }
}

function isFast({ clock }: WorldLink): boolean {
  const { paused, speed } = clock.value;
  return !paused && (speed === 16 || speed === "fastest");
}

function corpsesOf({ chunks }: WorldLink): AnimalView[] {
  return [...chunks.values()].flatMap(({ animals }) => animals.filter(({ state }) => state === State.dead));
}

/** The nearest of what a hint speaks of, among the animals in and about the view that are not hidden at home. */
export function findSight(link: WorldLink, sight: NonNullable<Hint["sight"]>, gaze: Point): AnimalView | undefined {
  const isLiving = ({ kind, state }: AnimalView): boolean =>
    SPECIES_KEYS[kind] === sight && state !== State.dead && state !== State.shelter;
  const found =
    sight === "corpse" ? corpsesOf(link) : [...link.chunks.values()].flatMap(({ animals }) => animals.filter(isLiving));
  const away = ({ x, y }: Point): number => Math.hypot(x - gaze.x, y - gaze.y);
  return found.toSorted((one, other) => away(one) - away(other)).at(0);
}
