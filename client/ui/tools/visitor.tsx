/** The toolbar's parts for those who only watch, and for visitors, who play on a budget. */
import { Eye, Footprints } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { STOCK_KEYS } from "../../../shared/content/powers.ts";
import { VISITOR_COSTS } from "../../../shared/content/visitors.ts";
import type { Budget } from "../../../shared/protocol/access.ts";
import { TARGET_ICONS } from "../common/targets.ts";
import { countOf } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { pointsAt } from "./budget.ts";
import "./visitor.css";

/** The bar grows by less than a pixel in this time. */
const REDRAW_MS = 200;

export function Watching({ session: { link } }: SessionProps): VNode {
  const { stepIn } = link.access.value.denials;
  if (stepIn !== null) {
    return (
      <p class="watching">
        <Eye size={18} /> {stepIn}
      </p>
    );
  }
  return (
    <>
      <p class="watching">You are watching. Lend a hand, on a small budget?</p>
      <button type="button" class="button primary step-in" onClick={() => link.stepIn(true)}>
        <Footprints size={19} /> Step in
      </button>
    </>
  );
}

export function BudgetBar({ session: { link, viewing }, budget }: SessionProps & { budget: Budget }): VNode {
  return (
    <div class="panel budget">
      <BudgetMeter budget={budget} />
      <ul class="costs quiet" aria-label="Costs, to add or take away">
        {STOCK_KEYS.map((target) => {
          const Icon = TARGET_ICONS[target];
          const thing = target === "water" ? "tile of water" : target;
          return (
            <li key={target} title={`A ${thing} costs ${VISITOR_COSTS[target]}, to add or take away`}>
              <Icon size={14} /> {target === "water" ? "tile" : target} {VISITOR_COSTS[target]}
            </li>
          );
        })}
      </ul>
      <button
        type="button"
        class="button"
        onClick={() => {
          link.stepIn(false);
          viewing.directing.value = true;
        }}
      >
        Just watch
      </button>
    </div>
  );
}

function BudgetMeter({ budget }: { budget: Budget }): VNode {
  const [, redraw] = useState(0);
  const points = pointsAt(budget, performance.now());
  const isFull = points >= budget.maxPoints;
  useEffect(() => {
    if (isFull) return undefined;
    const timer = setInterval(() => redraw((count) => count + 1), REDRAW_MS);
    return (): void => clearInterval(timer);
  }, [isFull]);

  const whole = Math.floor(points);
  return (
    <div
      class="budget-meter"
      role="meter"
      aria-label="Budget"
      aria-valuemin={0}
      aria-valuemax={budget.maxPoints}
      aria-valuenow={whole}
      title={`A point comes back every ${countOf(1 / budget.pointsPerSecond, "second")}`}
    >
      <span class="meter-track">
        <span style={{ width: `${(100 * points) / budget.maxPoints}%` }} />
      </span>
      <span>
        <strong>{whole}</strong> of {budget.maxPoints} points
      </span>
    </div>
  );
}
