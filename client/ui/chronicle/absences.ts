/** Notes how a world stood when its player stopped looking, and reports what they missed when they look again. */
import type { ReadonlySignal } from "@preact/signals";
import type { WorldLink } from "../../net/world-link.ts";
import { dayOf } from "../clock/clock-words.ts";
import { reportAbsence, type AwayReport, type Sighting } from "./away-report.ts";
import { lastIdOf } from "./entries.ts";
import { recallSighting, rememberSighting } from "./sightings.ts";

/** A tab that crashes, or a phone that sleeps, gives no warning. */
const NOTE_EVERY_MS = 5000;

/** Returns a function that stops it. */
export function watchAbsences(
  link: Pick<WorldLink, "info" | "clock" | "counts" | "chronicle">,
  isLooking: ReadonlySignal<boolean>,
  tell: (report: AwayReport) => void,
): () => void {
  let seen = recallSighting(link.info.id);
  let wasLooking = false;

  function note(): Sighting {
    seen = {
      atMs: Date.now(),
      day: dayOf(link.clock.peek().tick),
      counts: link.counts.peek(),
      lastEntryId: lastIdOf(link.chronicle.peek()),
    };
    rememberSighting(link.info.id, seen);
    return seen;
  }

  function noteIfLooking(): void {
    if (wasLooking) note();
  }

  const timer = setInterval(noteIfLooking, NOTE_EVERY_MS);
  const unsubscribe = isLooking.subscribe((looking) => {
    noteIfLooking();
    wasLooking = looking;
    if (!looking) return;
    const [then, now] = [seen, note()];
    const report = then && reportAbsence(then, now, link.chronicle.peek());
    if (report) tell(report);
  });
  return (): void => {
    clearInterval(timer);
    unsubscribe();
    noteIfLooking();
  };
}
