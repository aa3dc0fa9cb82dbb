/** One player's stay in one world: the state that the panels and the drawn world share. */
import { computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import type { ChronicleNote } from "../../../shared/protocol/chronicle.ts";
import type { Selection } from "../../../shared/protocol/inspection.ts";
import { playSound } from "../../audio/sounds.ts";
import { readTreeOfLife } from "../../net/index.ts";
import { changeBranch, readTimeline } from "../../net/past.ts";
import type { WorldLink } from "../../net/world-link.ts";
import type { DrawingReport, Point, WorldView } from "../../world/world-view.ts";
import type { HistoryOpening } from "../chart/history-opening.ts";
import { Conversation } from "../chat/conversation.ts";
import { watchAbsences } from "../chronicle/absences.ts";
import type { AwayReport } from "../chronicle/away-report.ts";
import { isPageVisible } from "../common/page-visibility.ts";
import { steady } from "../common/steady.ts";
import { createViewing, type Viewing } from "../director/viewing.ts";
import { Guide } from "../guide/guide.ts";
import { announceNews } from "../notices/news.ts";
import { NoticeBoard } from "../notices/notice-board.ts";
import { announceArrivals, announceRole } from "../notices/people-news.ts";
import { LifeOverlay } from "../overlay/life-overlay.ts";
import { OverlayChoice } from "../overlay/overlay-choice.ts";
import { rosterOf, type Person } from "../people/roster.ts";
import { progress } from "../preferences.ts";
import { Advice } from "../tools/advice.ts";
import { Hand } from "../tools/hand.ts";
import { Sowing } from "../tools/sowing.ts";
import { Undoing } from "../what-if/undoing.ts";
import { followGaze } from "./gaze.ts";

const WIDE_SCREEN = "(min-width: 1100px) and (min-height: 600px)";

export type JournalPage = "chronicle" | "chat";

export interface Session {
  link: WorldLink;
  hand: Hand;
  advice: Advice;
  guide: Guide;
  sowing: Sowing;
  viewing: Viewing;
  overlay: OverlayChoice;
  lifeOverlay: LifeOverlay;
  selection: Signal<Selection | null>;
  following: Signal<boolean>;
  /** Null until the world is drawn. */
  view: Signal<WorldView | null>;
  drawing: DrawingReport;
  /** The tile in the middle of the screen. */
  gaze: Signal<Point>;
  roster: ReadonlySignal<Person[]>;
  notices: NoticeBoard;
  /** Null while the panel is folded. */
  journal: Signal<JournalPage | null>;
  conversation: Conversation;
  awayReport: Signal<AwayReport | null>;
  /** Null while the tree of life is closed; otherwise the lineage that it opened at, if any. */
  tree: Signal<{ lineage: number | null } | null>;
  /** These two are null while their dialogs are closed. */
  history: Signal<HistoryOpening | null>;
  family: Signal<{ id: number; name: string } | null>;
  isShowingKeys: Signal<boolean>;
  isAskingWhatIf: Signal<boolean>;
  undoing: Undoing;
}

export interface SessionProps {
  session: Session;
}

export function createSession(link: WorldLink): Session {
  // A newcomer is told to drag to make a pond, so that must work at once.
  const hand = new Hand(
    link.info.past || link.info.challenge || progress.learnt.peek().includes("pond") ? "inspect" : "water",
  );
  const { past } = link.info;
  const isSpectating = link.access.peek().role === "spectator" && !past;
  hand.wantsGuide.value = link.info.challenge === undefined;
  const advice = new Advice(playSound);
  const lifeOverlay = new LifeOverlay(link);
  const parts: Omit<Session, "guide"> = {
    link,
    hand,
    advice,
    sowing: new Sowing({ hand, advice, act: (act) => link.act(act), readTree: () => readTreeOfLife(link.info.id) }),
    viewing: createViewing(past?.worldId ?? link.info.id, isSpectating),
    overlay: new OverlayChoice(
      computed(() => link.climate.value !== null),
      computed(() => lifeOverlay.offered.value.length > 0),
    ),
    lifeOverlay,
    selection: signal(null),
    following: signal(false),
    view: signal(null),
    drawing: { sacrifice: signal(null), isLost: signal(false) },
    gaze: signal({ x: link.info.width / 2, y: link.info.height / 2 }),
    roster: steady(() => rosterOf(link.players.value)),
    notices: new NoticeBoard(playSound),
    journal: signal(isSpectating && matchMedia(WIDE_SCREEN).matches ? "chronicle" : null),
    conversation: new Conversation(link),
    awayReport: signal(null),
    tree: signal(null),
    history: signal(null),
    family: signal(null),
    isShowingKeys: signal(false),
    isAskingWhatIf: signal(false),
    undoing: new Undoing(link, { readTimeline, changeBranch }, (reason) => advice.refuse(reason)),
  };
  return { ...parts, guide: new Guide(parts, progress, matchMedia("(hover: none)").matches) };
}

export function lookAt({ following, viewing, view }: Session, { x, y }: Point): void {
  following.value = false;
  viewing.directing.value = false;
  view.value?.lookAt(x, y);
}

/** Opens the tree of life at an entry's species, or the history at its span, or else looks at its place. */
export function showEntry(session: Session, { lineage, place, sinceDay, tick, species, gene }: ChronicleNote): void {
  if (lineage !== undefined) session.tree.value = { lineage };
  else if (sinceDay !== undefined) {
    const span = { from: sinceDay, to: tick / TICKS_PER_DAY };
    session.history.value = { page: gene ? "traits" : "numbers", subject: species, gene, span };
  } else if (place) lookAt(session, place);
}

/** The ids of animals, plants and species may now be others', and the days that were picked may not have come. */
function forgetOldBranch({ selection, family, tree, history, sowing, awayReport, notices }: Session): void {
  selection.value = family.value = awayReport.value = null;
  tree.value &&= { lineage: null };
  history.value &&= { page: history.value.page };
  // After the batch, at whose end a change of tool clears the advice.
  queueMicrotask(() => sowing.putDown());
  notices.clear();
}

/** Returns a function that stops it. */
export function runSession(session: Session): () => void {
  const { link, selection, following, roster, notices, journal, conversation, awayReport } = session;
  const isLooking = computed(() => isPageVisible.value && link.status.value.type === "connected");
  const isReading = (page: JournalPage): ReadonlySignal<boolean> =>
    computed(() => journal.value === page && !session.viewing.clean.value);
  const stops = [
    link.settings.subscribe(({ name }) => (document.title = `${name} · Wildmere`)),
    selection.subscribe((selected) => link.select(selected)),
    effect(() => {
      if (selection.value?.type !== "animal" || link.inspection.value?.type === "gone") following.value = false;
    }),
    effect(() => {
      if (journal.value === "chat" && link.settings.value.visibility === "public") journal.value = null;
    }),
    effect(() => session.view.value?.setOverlay(session.overlay.shown.value)),
    effect(() => session.view.value?.setLifeField(session.lifeOverlay.polled.value?.answer.value ?? null)),
    session.lifeOverlay.follow(session.overlay.shown),
    session.guide.watch(),
    followGaze(session.view, session.gaze),
    conversation.follow(isReading("chat")),
    ...(link.info.past ? [] : [watchAbsences(link, isLooking, (report) => (awayReport.value = report))]),
    session.undoing.watch(),
    link.on("branch", () => forgetOldBranch(session)),
    announceNews(link, { isLooking, isReadingChronicle: isReading("chronicle") }, notices, (entry) =>
      showEntry(session, entry),
    ),
    announceArrivals(roster, link.status, isLooking, notices),
    announceRole(link.access, notices),
  ];
  return (): void => {
    for (const stop of stops) stop();
    notices.clear();
    document.title = "Wildmere";
  };
}
