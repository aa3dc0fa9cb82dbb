/** Keeps the hand to what the player's role allows, and answers acts that failed or look unwise. */
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import type { Session } from "../play/session.ts";
import { hasMadePond, rememberPondMade } from "../preferences.ts";
import { noteBudget } from "./budget.ts";
import { hasWater, stockOf, warningFor } from "./needs.ts";
import { toolsFor } from "./tools.ts";

/** Returns a function that stops it. */
export function runTools({ link, hand, advice, sowing, notices }: Session): () => void {
  const stops = [
    link.on("refusal", (reason) => void sowing.answerRefusal(reason)),
    hand.tool.subscribe(() => advice.clear()),
    link.access.subscribe(({ denials, budget }) => {
      hand.allow(toolsFor(denials, budget !== null));
      if (budget) noteBudget(budget, performance.now());
    }),
    link.on("act", ({ isMine, power, target, changed }) => {
      if (!isMine || power !== "add" || changed === 0) return;
      const stock = stockOf(link.counts.peek(), hasWater(link));
      const warning = warningFor(target, stock, link.rules.peek());
      if (warning) advice.warn(warning);
      if (target !== "water" || hasMadePond.peek()) return;
      rememberPondMade();
      if (!SPECIES_KEYS.some((key) => stock[key])) return;
      notices.post({ key: "pond", kind: "tip", text: "A pond! Now choose Inspect, and click an animal to meet it." });
    }),
  ];
  return (): void => {
    for (const stop of stops) stop();
    advice.clear();
  };
}
