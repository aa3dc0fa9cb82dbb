/** The keys for tools and time. The drawn world has its own, for panning and zooming. */
import { TOOLS } from "../tools/hand.ts";
import type { Session } from "./session.ts";

const TEXT_FIELDS = 'input:not([type="range"], [type="checkbox"]), textarea, select';
const PRESSED_BY_SPACE = 'button, input[type="checkbox"]';

/** Returns a function that stops listening. */
export function listenForShortcuts(session: Session): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    // Many layouts need AltGr, which also reports Control, to type a bracket.
    if (event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"))) return;
    if (event.altKey && /\d/.test(event.key)) return;
    if (event.target instanceof Element && keepsKey(event.target, event.key)) return;
    if (runShortcut(session, event)) event.preventDefault();
  }
  addEventListener("keydown", onKeyDown);
  return (): void => removeEventListener("keydown", onKeyDown);
}

function keepsKey(focused: Element, key: string): boolean {
  if (key === "Escape" && document.querySelector(":popover-open")) return true;
  return focused.matches(TEXT_FIELDS) || (key === " " && focused.matches(PRESSED_BY_SPACE));
}

function runShortcut({ hand, link, selection }: Session, { key, repeat }: KeyboardEvent): boolean {
  switch (key) {
    case " ":
      if (!repeat) link.controlTime({ type: link.clock.value.paused ? "resume" : "pause" });
      return true;
    case ".":
      link.controlTime({ type: "step" });
      return true;
    case "[":
    case "]":
      hand.resize(hand.size.value + (key === "]" ? 1 : -1));
      return true;
    case "Escape":
      if (hand.tool.value === "inspect") selection.value = null;
      else hand.choose("inspect");
      return true;
    default: {
      const tool = TOOLS.find((_tool, index) => key === String(index + 1));
      if (tool) hand.choose(tool);
      return tool !== undefined;
    }
  }
}
