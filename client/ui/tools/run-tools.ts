/** Keeps the hand to what the player's role allows, and answers acts that failed or look unwise. */
import { effect } from "@preact/signals";
import type { Session } from "../play/session.ts";
import { noteBudget } from "./budget.ts";
import { hasWater, stockOf, warningFor } from "./needs.ts";
import { canUseWith, toolsFor } from "./tools.ts";

/** Returns a function that stops it. */
export function runTools({ link, hand, advice, sowing }: Session): () => void {
  const stops = [
    link.on("refusal", (reason) => void sowing.answerRefusal(reason)),
    hand.tool.subscribe(() => advice.clear()),
    effect(() => {
      const [{ denials, budget }, only] = [link.access.value, hand.only.value];
      hand.allow(toolsFor(denials, budget !== null).filter((tool) => !only || canUseWith(only, tool)));
    }),
    link.access.subscribe(({ budget }) => {
      if (budget) noteBudget(budget, performance.now());
    }),
    link.on("act", ({ isMine, power, target, changed }) => {
      if (!isMine || power !== "add" || changed === 0) return;
      const stock = stockOf(link.counts.peek(), hasWater(link));
      const warning = warningFor(target, stock, link.rules.peek());
      if (warning) advice.warn(warning);
    }),
  ];
  return (): void => {
    for (const stop of stops) stop();
    advice.clear();
  };
}
