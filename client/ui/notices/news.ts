/** Turns the chronicle's new entries into notices, so that the two always agree. */
import type { ReadonlySignal } from "@preact/signals";
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { canBeShown, isNeverSilent, lastIdOf } from "../chronicle/entries.ts";
import { stopAll } from "../common/stop-all.ts";
import { NEWS_KINDS, type NewsKind, type NoticeBoard } from "./notice-board.ts";

type News = ChronicleEntry & { kind: NewsKind };

/** At full speed there can be a boom or a crash every second, faster than anyone reads. */
const MIN_MS_BETWEEN_TRENDS = 15_000;

/** The words that stand out: "9% faster", "Wolves may die out". */
const GISTS: Partial<Record<NewsKind, RegExp>> = { trait: /\d+% .+?(?= than)/, warning: /^[^.]+/ };

/** What happens while nobody is looking is left to "While you were away". Returns a function that stops it. */
export function announceNews(
  link: Pick<WorldLink, "on" | "chronicle">,
  { isLooking, isReadingChronicle }: Record<"isLooking" | "isReadingChronicle", ReadonlySignal<boolean>>,
  board: NoticeBoard,
  show: (entry: ChronicleEntry) => void,
): () => void {
  let lastId = lastIdOf(link.chronicle.peek());
  let lastTrendMs = -Infinity;

  function post(key: string, entry: News): void {
    board.post({
      key,
      kind: entry.kind,
      text: entry.text,
      highlight: GISTS[entry.kind]?.exec(entry.text)?.[0],
      show: canBeShown(entry) ? (): void => show(entry) : undefined,
    });
  }

  function announce(entries: News[]): void {
    for (const entry of entries) {
      const { kind, species } = entry;
      if (kind === "extinction" || kind === "recovery") board.dismiss(`warning.${species}`);
      if (!isTrend(entry)) post(`${kind}.${species}`, entry);
    }
    if (isReadingChronicle.peek()) return;
    // Evolution is what a player speeds up time to see, so it never waits behind a boom.
    for (const entry of entries) if (entry.kind === "trait") post(`trait.${entry.species}.${entry.gene}`, entry);
    const trend = entries
      .filter((entry) => isTrend(entry) && entry.kind !== "trait")
      .sort((one, other) => other.weight - one.weight)[0];
    if (!trend || trend.weight === 1 || Date.now() - lastTrendMs < MIN_MS_BETWEEN_TRENDS) return;
    lastTrendMs = Date.now();
    post("trend", trend);
  }

  return stopAll(
    link.chronicle.subscribe((chronicle) => {
      const fresh = chronicle.filter(({ id }) => id > lastId);
      // A repair tells its days over again, and none of that is news.
      const start = Math.max(
        0,
        fresh.findLastIndex(({ kind }) => kind === "branch"),
      );
      if (isLooking.peek()) announce(fresh.slice(start).filter(isNews));
      lastId = Math.max(lastId, lastIdOf(chronicle));
    }),
    link.on("act", ({ power, target, changed }) => {
      if (power === "add" && changed > 0) board.dismiss(`extinction.${target}`);
    }),
  );
}

function isNews(entry: ChronicleEntry): entry is News {
  return NEWS_KINDS.some((kind) => kind === entry.kind);
}

function isTrend(entry: News): boolean {
  return !isNeverSilent(entry) && !["rules", "branch", "warning"].includes(entry.kind);
}
