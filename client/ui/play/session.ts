/** One player's stay in one world: the state that the panels and the drawn world share. */
import { effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Selection } from "../../../shared/protocol/inspection.ts";
import { playSound, setAmbience } from "../../audio/sounds.ts";
import type { WorldLink } from "../../net/world-link.ts";
import type { WorldView } from "../../world/world-view.ts";
import { steady } from "../common/steady.ts";
import { createViewing, type Viewing } from "../director/viewing.ts";
import { announceNews } from "../notices/news.ts";
import { NoticeBoard } from "../notices/notice-board.ts";
import { rosterOf, type Person } from "../people/roster.ts";
import { hasMadePond } from "../preferences.ts";
import { Advice } from "../tools/advice.ts";
import { Hand } from "../tools/hand.ts";

export interface Session {
  link: WorldLink;
  hand: Hand;
  advice: Advice;
  viewing: Viewing;
  selection: Signal<Selection | null>;
  following: Signal<boolean>;
  /** Null until the world is drawn. */
  view: Signal<WorldView | null>;
  roster: ReadonlySignal<Person[]>;
  notices: NoticeBoard;
}

export interface SessionProps {
  session: Session;
}

export function createSession(link: WorldLink): Session {
  return {
    link,
    // A newcomer is told to drag to make a pond, so that must work at once.
    hand: new Hand(hasMadePond.peek() ? "inspect" : "water"),
    advice: new Advice(playSound),
    viewing: createViewing(link.info.id, link.access.peek().role),
    selection: signal(null),
    following: signal(false),
    view: signal(null),
    roster: steady(() => rosterOf(link.players.value)),
    notices: new NoticeBoard(playSound),
  };
}

/** Returns a function that stops it. */
export function runSession({ link, selection, following, roster, notices, view }: Session): () => void {
  setAmbience(true);
  const stops = [
    link.settings.subscribe(({ name }) => (document.title = `${name} · Wildmere`)),
    selection.subscribe((selected) => link.select(selected)),
    effect(() => {
      if (selection.value?.type !== "animal" || link.inspection.value?.type === "gone") following.value = false;
    }),
    announceNews(link, roster, notices, (x, y) => {
      following.value = false;
      view.value?.lookAt(x, y);
    }),
  ];
  return (): void => {
    for (const stop of stops) stop();
    notices.clear();
    setAmbience(false);
    document.title = "Wildmere";
  };
}
