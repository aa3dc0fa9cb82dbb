/** Passes the camera between the director and the player, and keeps the clean view in step with the address. */
import { computed, untracked, type ReadonlySignal } from "@preact/signals";
import type { Extras } from "../../world/world-view.ts";
import type { Session } from "../play/session.ts";
import { quality } from "../preferences.ts";
import { describeNothingRemoved } from "../tools/needs.ts";
import { rememberCamera } from "./camera-memory.ts";

export function extrasOf({ viewing, hand, advice, sowing, drawing }: Session): Extras {
  return {
    ...viewing,
    quality,
    drawing,
    pinging: hand.pinging,
    completeAct: (act) => sowing.complete(act),
    onNothingRemoved: (target) => advice.refuse(describeNothingRemoved(target)),
  };
}

/** Returns a function that stops it. */
export function runViewing({ link, hand, selection, view, viewing: { directing, clean } }: Session): () => void {
  const takeOver = (): void => void (directing.value = false);
  const remember = (): void => {
    const viewpoint = view.peek()?.viewpoint();
    if (viewpoint) rememberCamera(link.info.past?.worldId ?? link.info.id, { viewpoint, directing: directing.peek() });
  };
  // A reconnection sends the access again, and only a real change may move the camera.
  const mayAct = computed(() => link.access.value.denials.act === null);
  let directedBeforeClean = !mayAct.peek();

  addEventListener("pagehide", remember);
  const stops = [
    (): void => removeEventListener("pagehide", remember),
    onChange(mayAct, (may) => may && !clean.peek() && takeOver()),
    onChange(selection, (selected) => selected && takeOver()),
    onChange(hand.tool, (tool) => tool !== "inspect" && takeOver()),
    onChange(directing, (on) => {
      if (!on) return;
      selection.value = null;
      hand.choose("inspect");
    }),
    onChange(clean, (on) => {
      if (on) directedBeforeClean = directing.peek();
      directing.value = on || (directedBeforeClean && directing.peek());
      const address = new URL(location.href);
      if (on) address.searchParams.set("view", "clean");
      else address.searchParams.delete("view");
      history.replaceState(history.state, "", address);
    }),
  ];
  return (): void => {
    for (const stop of stops) stop();
  };
}

function onChange<Value>(source: ReadonlySignal<Value>, react: (value: Value) => unknown): () => void {
  let last = source.peek();
  return source.subscribe((value) => {
    if (value !== last) untracked(() => react(value));
    last = value;
  });
}
