/** A world's life along one line: its numbers, its events and acts, and which of its moments are kept. */
import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SPECIES_KEYS } from "../../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import type { Census } from "../../../shared/protocol/census.ts";
import { valueIn } from "../../../shared/protocol/comparison.ts";
import { nearestReachable, type Stroke, type Timeline } from "../../../shared/protocol/timeline.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { DayAxis } from "../chart/history/day-axis.tsx";
import { useSize } from "../chart/history/use-size.ts";
import { isByPeople } from "../chronicle/entries.ts";
import { ENTRY_ICONS } from "../chronicle/entry-icons.ts";
import { Choices } from "../common/choices.tsx";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { pluralOf } from "../common/words.ts";
import { lookOfStroke } from "./lists.tsx";
import { describeMoment } from "./travel.ts";

/** From the top, in pixels. */
const ROWS = { events: 2, top: 24, bottom: 112, rail: 120, strokes: 136, axis: 172, all: 178 };
const MARGIN_PX = 10;
const ICON_PX = 16;
/** How many days may be in view, where the world is older than that. */
const REACHES = [300, 30, 3];

interface TimeRailProps {
  link: WorldLink;
  timeline: Timeline;
  tick: number;
  onPick: (tick: number, before?: Stroke) => void;
}

export function TimeRail({ link, timeline, tick, onPick }: TimeRailProps): VNode {
  const { ref, width } = useSize();
  const [reach, setReach] = useState("Infinity");
  const history = link.history.peek();
  const lifeFrom = Math.min(timeline.reachable[0]?.fromTick ?? 0, (history[0]?.day ?? 0) * TICKS_PER_DAY);
  const from = Math.max(lifeFrom, timeline.tick - Number(reach) * TICKS_PER_DAY);
  const to = Math.max(from + 1, timeline.tick);
  const days = scaleLinear([from / TICKS_PER_DAY, to / TICKS_PER_DAY], [MARGIN_PX, width - MARGIN_PX]);
  const x = (at: number): number => days(Math.max(from, at) / TICKS_PER_DAY);
  const shown = history.filter(({ day }) => day >= from / TICKS_PER_DAY && day <= to / TICKS_PER_DAY);
  const animals = SPECIES_KEYS.filter((key) => shown.some((census) => census.species[key].count > 0));
  const species = animals.length > 0 ? animals : (["plant"] as const);
  const events = link.chronicle.peek().filter((entry) => entry.weight > 1 && !isByPeople(entry) && entry.tick <= to);
  const reaches = REACHES.filter((each) => each * TICKS_PER_DAY < timeline.tick - lifeFrom);

  /** The arrow keys would otherwise never get across a gap. */
  function pick(wanted: number): void {
    const onward = timeline.reachable.filter(({ fromTick, toTick }) =>
      wanted > tick ? toTick > tick : fromTick < tick,
    );
    onPick(nearestReachable(Math.abs(wanted - tick) === 1 ? onward : timeline.reachable, wanted) ?? tick);
  }

  function pathOf(count: (census: Census) => number): string | undefined {
    const [least = 0, most = 1] = extent(shown, count);
    const y = scaleLinear([0.8 * least, 1.05 * most], [ROWS.bottom, ROWS.top]);
    return (
      line<Census>(
        ({ day }) => days(day),
        (census) => y(count(census)),
      )(shown) ?? undefined
    );
  }

  return (
    <div class="time-rail">
      <div class="rail-head">
        <ul class="rail-key">
          {species.map((key) => {
            const Icon = TARGET_ICONS[key];
            return (
              <li key={key}>
                <Icon size={15} color={TARGET_COLOURS[key]} /> {pluralOf(key)}
              </li>
            );
          })}
          <li>
            <i class="kept" /> can be reached
          </li>
          <li>
            <i /> thinned out
          </li>
        </ul>
        {reaches.length > 0 && (
          <Choices
            label="Days in view"
            choices={[
              { key: "Infinity", label: "Whole life" },
              ...reaches.map((each) => ({ key: String(each), label: `${each} days` })),
            ]}
            chosen={reach}
            onChoose={setReach}
          />
        )}
      </div>
      <div ref={ref} class="rail-figure" style={{ height: `${ROWS.all}px` }}>
        {width > 0 && (
          <svg width={width} height={ROWS.all} aria-hidden="true">
            {species.map((key) => (
              <path
                key={key}
                class="rail-line"
                stroke={TARGET_COLOURS[key]}
                d={pathOf((census) => valueIn(census, { subject: key }) ?? 0)}
              />
            ))}
            <line class="rail-thinned" x1={x(from)} x2={x(to)} y1={ROWS.rail + 4} y2={ROWS.rail + 4} />
            {timeline.reachable
              .filter(({ toTick }) => toTick >= from)
              .map(({ fromTick, toTick }) => (
                <rect
                  key={fromTick}
                  class="rail-kept"
                  x={x(fromTick) - 2}
                  width={x(toTick) - x(fromTick) + 4}
                  y={ROWS.rail}
                  height={8}
                  rx={3}
                />
              ))}
            {tick >= from && <line class="rail-picked" x1={x(tick)} x2={x(tick)} y1={ROWS.top - 4} y2={ROWS.strokes} />}
            {spaced(events, from, x, ({ weight }) => weight).map((entry) => {
              const Icon = ENTRY_ICONS[entry.kind];
              const colour = entry.species && TARGET_COLOURS[entry.species];
              return (
                <Mark
                  key={entry.id}
                  x={x(entry.tick)}
                  y={ROWS.events}
                  title={entry.text}
                  onClick={() => onPick(nearestReachable(timeline.reachable, entry.tick) ?? tick)}
                >
                  <Icon size={ICON_PX} color={colour} />
                </Mark>
              );
            })}
            {spaced(timeline.strokes, from, x, ({ id }) => id).map((stroke) => {
              const { Icon, colour } = lookOfStroke(stroke);
              return (
                <Mark
                  key={stroke.id}
                  x={x(stroke.tick)}
                  y={ROWS.strokes}
                  title={`${stroke.name} ${stroke.text}`}
                  onClick={() => stroke.isReachable && onPick(stroke.tick, stroke)}
                >
                  <Icon size={ICON_PX} color={colour} />
                </Mark>
              );
            })}
            <DayAxis x={days} y={ROWS.axis} />
          </svg>
        )}
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={describeMoment(tick)}
          style={{ top: `${ROWS.top}px`, height: `${ROWS.strokes - ROWS.top}px` }}
          min={from}
          max={to}
          value={tick}
          onInput={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

function Mark({
  x,
  y,
  title,
  onClick,
  children,
}: {
  x: number;
  y: number;
  title: string;
  onClick: () => void;
  children: VNode;
}): VNode {
  return (
    <g class="rail-mark" transform={`translate(${x - ICON_PX / 2} ${y})`} onClick={onClick}>
      <title>{title}</title>
      <rect width={ICON_PX} height={ICON_PX} />
      {children}
    </g>
  );
}

/** Those in view that have room for an icon. Where two would overlap, the one of higher rank has it. */
function spaced<Thing extends { tick: number }>(
  things: readonly Thing[],
  fromTick: number,
  x: (tick: number) => number,
  rank: (thing: Thing) => number,
): Thing[] {
  const placed: Thing[] = [];
  for (const thing of things.filter(({ tick }) => tick >= fromTick).sort((one, other) => rank(other) - rank(one))) {
    if (placed.every(({ tick }) => Math.abs(x(tick) - x(thing.tick)) > ICON_PX)) placed.push(thing);
  }
  return placed;
}
