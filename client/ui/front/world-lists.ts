/** The front page's two lists. They outlive it, so that coming back from a world shows them at once. */
import { signal } from "@preact/signals";
import { keyring, listHeldWorlds, listPublicWorlds } from "../../net/index.ts";
import { Polled } from "../common/polled.ts";

export const publicWorlds = new Polled(listPublicWorlds, 6000);
export const ownWorlds = new Polled(listHeldWorlds, 30_000);

/** The keyring's keys, the browser's own first. */
export const heldKeys = signal<readonly string[]>([]);

export function noteKeysChanged(): Promise<void> {
  heldKeys.value = keyring.keys;
  return ownWorlds.refresh();
}

/** Returns a function that stops it. */
export function keepListsCurrent(): () => void {
  const onStorage = (): void => {
    if (keyring.keys.join() !== heldKeys.value.join()) void noteKeysChanged();
  };
  heldKeys.value = keyring.keys;
  addEventListener("storage", onStorage);
  const stops = [publicWorlds.start(), ownWorlds.start()];
  return (): void => {
    removeEventListener("storage", onStorage);
    for (const stop of stops) stop();
  };
}
