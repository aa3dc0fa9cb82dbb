/** The food web over the picked span. Each arrow runs from the eaten to the eater, as wide as its share of the kills. */
import type { VNode } from "preact";
import { amountOf, capitalise, formatCount } from "../../common/words.ts";
import { isAnimal } from "../lanes.ts";
import { lookOf } from "../line-looks.ts";
import { feedingsOf, levelOf, type Feeding } from "./feeding.ts";
import { totalOver } from "./flows.ts";
import { indexesOver, type Series } from "./past.ts";
import { formatAmount, type StudyProps } from "./study.ts";
import { useSize } from "./use-size.ts";

/** From a node's middle to where an arrow meets it. */
const NODE_PX = 50;
const ARROWHEAD_PX = 12;
const LEAST_LEVEL_PX = 140;
const WIDEST_PX = 16;

export function WebPage({ study }: StudyProps): VNode {
  const { past, focus, pick } = study;
  const span = study.span ?? study.inView;
  const { ref, width, height } = useSize();
  const [, end] = indexesOver(past.days, span);
  const levels = [...new Set(past.series.map(({ subject }) => levelOf(subject)))].sort((one, other) => one - other);

  function placeOf(series: Series): { x: number; y: number } {
    const level = levelOf(series.subject);
    const peers = past.series.filter(({ subject }) => levelOf(subject) === level);
    const rise = levels.length > 1 ? levels.indexOf(level) / (levels.length - 1) : 0.5;
    return {
      x: (width * (peers.indexOf(series) + 0.5)) / peers.length,
      y: height - NODE_PX - rise * (height - 2 * NODE_PX),
    };
  }

  /** Null for grazing, which is not counted. */
  function killsOf({ food: { subject: prey }, eater: { subject: hunter } }: Feeding): number | null {
    if (!isAnimal(prey) || !isAnimal(hunter)) return null;
    return totalOver(past.annals, past.annals.species[prey]?.killedBy[hunter] ?? [], span);
  }

  const links = feedingsOf(past.series).map((feeding) => ({ ...feeding, kills: killsOf(feeding) }));
  const most = Math.max(1, ...links.map(({ kills }) => kills ?? 0));
  const told = links.map(({ food, eater, kills }) => {
    const deed =
      kills !== null && isAnimal(food.subject)
        ? `killed ${amountOf(kills, food.subject)}`
        : `graze on ${lookOf(food.subject).name}`;
    return `${capitalise(lookOf(eater.subject).name)} ${deed}.`;
  });

  return (
    <>
      <div ref={ref} class="figure food-web" style={{ minHeight: `${levels.length * LEAST_LEVEL_PX}px` }}>
        <svg width={width} height={height} role="img" aria-label={told.join(" ") || "Nothing here eats anything."}>
          {links.map(({ food, eater, kills }) => {
            const [from, to] = [placeOf(food), placeOf(eater)];
            const [bottom, top] = [from.y - NODE_PX, to.y + NODE_PX + ARROWHEAD_PX];
            const [start, middle] = [from.x + (to.x - from.x) * 0.08, (bottom + top) / 2];
            const widthPx = kills === null ? 5 : 2 + (WIDEST_PX * kills) / most;
            const head = widthPx / 2 + 5;
            return (
              <g
                key={`${food.subject} ${eater.subject}`}
                class="feeding"
                data-idle={kills === 0}
                style={{ color: lookOf(kills === null ? food.subject : eater.subject).colour }}
              >
                <path
                  class="stem"
                  d={`M${start} ${bottom}C${start} ${middle} ${to.x} ${middle} ${to.x} ${top}`}
                  stroke-width={widthPx}
                />
                <path d={`M${to.x - head} ${top}h${2 * head}l${-head} ${-ARROWHEAD_PX}z`} />
                <text x={(start + to.x) / 2 + (to.x - start) * 0.2} y={middle} text-anchor="middle">
                  {kills === null ? "grazed" : `${formatCount(kills)} killed`}
                </text>
              </g>
            );
          })}
        </svg>
        {past.series.map((series) => {
          const { subject, values } = series;
          const { name, Icon, colour } = lookOf(subject);
          const { x, y } = placeOf(series);
          return (
            <button
              key={subject}
              type="button"
              class="web-node"
              aria-pressed={series === focus}
              data-lost={values[end] === 0}
              style={{ left: `${x}px`, top: `${y}px`, color: colour }}
              onClick={() => pick(subject, study.span)}
            >
              <Icon size={28} />
              <strong>{values[end] === 0 ? "none" : formatAmount(subject, values[end])}</strong>{" "}
              <span class="quiet">{name}</span>
            </button>
          );
        })}
      </div>
      <p class="quiet">
        Arrows run from the eaten to the eater, and count the kills in the span. The numbers are those at its end.
      </p>
    </>
  );
}
