/** The keys for tools, time, panels and the director. The drawn world has its own, for moving and aiming. */
import { SPEEDS } from "../../../shared/protocol/presence.ts";
import { muted } from "../../audio/sounds.ts";
import { controlTime } from "../clock/control-time.ts";
import { visitNext } from "../inspector/visit.ts";
import { keyOf, TOOLS } from "../tools/tools.ts";
import type { Session } from "./session.ts";

const TEXT_FIELDS = 'input:not([type="range"], [type="checkbox"], [type="radio"]), textarea, select';
const PRESSED_BY_SPACE = 'button, input[type="checkbox"], input[type="radio"], summary';

/** Returns a function that stops listening. */
export function listenForShortcuts(session: Session): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    const isForWorld = !(event.target instanceof Element && keepsKey(event.target, event.key));
    if (isForWorld && (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === "z") {
      if (!event.repeat) void (event.shiftKey ? session.undoing.redo() : session.undoing.undo());
      return event.preventDefault();
    }
    // Many layouts need AltGr, which also reports Control, to type a bracket.
    if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return;
    if (event.altKey && /^[\da-z]$/i.test(event.key)) return;
    if (isForWorld && runShortcut(session, event)) event.preventDefault();
  }
  addEventListener("keydown", onKeyDown);
  return (): void => removeEventListener("keydown", onKeyDown);
}

function keepsKey(focused: Element, key: string): boolean {
  if (document.querySelector("dialog[open]")) return true;
  if (key === "Escape" && document.querySelector(":popover-open")) return true;
  return focused.matches(TEXT_FIELDS) || (key === " " && focused.matches(PRESSED_BY_SPACE));
}

function runShortcut(session: Session, { key, repeat, shiftKey }: KeyboardEvent): boolean {
  const {
    hand,
    link,
    selection,
    viewing: { directing, clean },
  } = session;
  switch (key.toLowerCase()) {
    case "c":
      if (!repeat) directing.value = !directing.value;
      return true;
    case "v":
      if (!repeat) clean.value = !clean.value;
      return true;
    case "o":
      if (!repeat) session.overlay.cycle(shiftKey ? -1 : 1);
      return true;
    case "h":
      if (!repeat && !clean.value) session.history.value = {};
      return true;
    case "q":
      if (!repeat && !clean.value && !link.info.past) session.isAskingWhatIf.value = true;
      return true;
    case "j":
      if (!repeat) session.journal.value = session.journal.value === "chronicle" ? null : "chronicle";
      return true;
    case "k":
      if (!repeat && !clean.value && link.rules.value.flora === "evolving") session.tree.value = { lineage: null };
      return true;
    case "?":
      if (!repeat && !clean.value) session.isShowingKeys.value = true;
      return true;
    case "m":
      if (!repeat) muted.value = !muted.value;
      return true;
    case "<":
    case ">": {
      const next = SPEEDS.indexOf(link.clock.value.speed) + (key === ">" ? 1 : -1);
      const speed = SPEEDS[Math.max(0, Math.min(SPEEDS.length - 1, next))];
      if (!repeat) controlTime(session, { type: "speed", speed });
      return true;
    }
    case "e":
      if (!repeat && !clean.value) visitNext(session);
      return true;
    case " ":
      if (!repeat) controlTime(session, { type: link.clock.value.paused ? "resume" : "pause" });
      return true;
    case ".":
      controlTime(session, { type: "step" });
      return true;
    case "[":
    case "]":
      hand.resize(hand.size.value + (key === "]" ? 1 : -1));
      return true;
    case "escape":
      if (clean.value) clean.value = false;
      else if (hand.tool.value === "inspect") selection.value = null;
      else hand.choose("inspect");
      return true;
    default: {
      const tool = TOOLS.find((each) => keyOf(each) === key.toUpperCase());
      if (tool && !clean.value) hand.choose(tool);
      return tool !== undefined;
    }
  }
}
