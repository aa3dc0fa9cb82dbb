/** Keeps a player's key in this tab's session storage: a refresh is the same player, and a new tab is a new one. */
import type { KeyStore } from "./link.ts";

export function tabKeyStore(worldId: string): KeyStore {
  const item = `wildmere.player.${worldId}`;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return {
    // A duplicated tab starts with a copy of the storage too, but it was not reloaded.
    isSoleOwner: navigation?.type === "reload",
    read: () => unlessBlocked(() => sessionStorage.getItem(item)) ?? undefined,
    write: (key) => unlessBlocked(() => sessionStorage.setItem(item, key)),
  };
}

/** A browser may forbid storage, and the game plays on without it. */
function unlessBlocked<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}
