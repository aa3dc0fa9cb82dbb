/** Holds a connection to a world for as long as a component is on the page. A failure that may pass is tried again. */
import { useEffect, useState } from "preact/hooks";
import { FinalRefusal } from "../../net/api.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { messageOf } from "./words.ts";

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 5000;

export type Connection =
  /** `setback` is why the last try failed. */
  { type: "opening"; setback?: string } | { type: "open"; link: WorldLink } | { type: "failed"; reason: string };

export function useLink(open: () => Promise<WorldLink>): Connection {
  const [connection, setConnection] = useState<Connection>({ type: "opening" });
  useEffect(() => holdLink(open, setConnection), []);
  return connection;
}

/** Returns a function that leaves the world, or stops trying to reach it. */
export function holdLink(open: () => Promise<WorldLink>, report: (connection: Connection) => void): () => void {
  let link: WorldLink | undefined;
  let retryTimer: ReturnType<typeof setTimeout> | undefined;
  let isReleased = false;

  async function connect(retryMs: number): Promise<void> {
    try {
      link = await open();
      if (isReleased) link.leave();
      else report({ type: "open", link });
    } catch (error) {
      if (isReleased) return;
      if (error instanceof FinalRefusal) return report({ type: "failed", reason: error.message });
      report({ type: "opening", setback: messageOf(error) });
      const retry = (): void => void connect(Math.min(SLOWEST_RETRY_MS, retryMs * 2));
      // Spread out, so that a crowd that was turned away together does not come back together.
      retryTimer = setTimeout(retry, retryMs * (0.5 + Math.random()));
    }
  }

  void connect(FIRST_RETRY_MS);
  return (): void => {
    isReleased = true;
    clearTimeout(retryTimer);
    link?.leave();
  };
}
