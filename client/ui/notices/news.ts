/** Turns what happens in a world into notices. */
import type { ReadonlySignal } from "@preact/signals";
import type { WorldEvent } from "../../../shared/protocol/census.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { dayOf } from "../clock/clock-words.ts";
import { capitalise, countOf, formatCount, pluralOf } from "../common/words.ts";
import type { Person } from "../people/roster.ts";
import type { Notice, NoticeBoard } from "./notice-board.ts";
import { findTraitShift } from "./trait-shift.ts";

type LookAt = (x: number, y: number) => void;

/** At full speed a trait can shift every second, faster than anyone reads. */
const MIN_MS_BETWEEN_SHIFTS = 15_000;

/** Returns a function that stops it. */
export function announceNews(
  link: Pick<WorldLink, "on" | "rules" | "history">,
  roster: ReadonlySignal<Person[]>,
  board: NoticeBoard,
  lookAt: LookAt,
): () => void {
  const stops = [
    link.on("event", (event) => board.post(noticeOf(event, lookAt))),
    link.on("act", ({ power, target, changed }) => {
      if (power === "add" && changed > 0) board.dismiss(`extinction.${target}`);
    }),
    announceArrivals(roster, board),
  ];
  // Under the other settings every body acts as the founders' mean, whatever the census says of its genes.
  if (link.rules.peek().genetics === "on") stops.push(announceTraitShifts(link.history, board));
  return (): void => {
    for (const stop of stops) stop();
  };
}

function noticeOf(event: WorldEvent, lookAt: LookAt): Notice {
  const { type, species } = event;
  const key = `${type}.${species}`;
  const day = formatCount(dayOf(event.tick));
  if (event.type === "extinction") {
    const highlight = `${capitalise(pluralOf(species))} died out`;
    return { key, kind: type, highlight, text: `${highlight} on day ${day}` };
  }
  const highlight = `${countOf(event.count, species, pluralOf(species))} arrived`;
  const text = `${highlight} from beyond the edge on day ${day}`;
  return { key, kind: type, highlight, text, show: (): void => lookAt(event.x, event.y) };
}

function announceArrivals(roster: ReadonlySignal<Person[]>, board: NoticeBoard): () => void {
  let known = new Set(roster.peek().map(({ id }) => id));
  return roster.subscribe((people) => {
    for (const { id, name, isMe } of people) {
      if (isMe || known.has(id)) continue;
      board.post({ key: `arrival.${id}`, kind: "arrival", highlight: name, text: `${name} joined` });
    }
    known = new Set(people.map(({ id }) => id));
  });
}

function announceTraitShifts(history: WorldLink["history"], board: NoticeBoard): () => void {
  const toldOnDay = new Map<string, number>();
  let lastToldMs = -Infinity;
  return history.subscribe((censuses) => {
    if (Date.now() - lastToldMs < MIN_MS_BETWEEN_SHIFTS) return;
    const shift = findTraitShift(censuses, toldOnDay);
    if (!shift) return;
    lastToldMs = Date.now();
    toldOnDay.set(shift.topic, censuses[censuses.length - 1].day);
    board.post({ key: "trait", kind: "trait", text: shift.text, highlight: shift.highlight });
  });
}
