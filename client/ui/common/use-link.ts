/** Holds a connection to a world for as long as a component is on the page. */
import { useEffect, useState } from "preact/hooks";
import type { WorldLink } from "../../net/world-link.ts";
import { messageOf } from "./words.ts";

export type Connection = { type: "opening" } | { type: "open"; link: WorldLink } | { type: "failed"; reason: string };

export function useLink(open: () => Promise<WorldLink>): Connection {
  const [connection, setConnection] = useState<Connection>({ type: "opening" });

  useEffect(() => {
    let link: WorldLink | undefined;
    let unmounted = false;

    async function connect(): Promise<void> {
      link = await open();
      if (unmounted) link.leave();
      else setConnection({ type: "open", link });
    }

    connect().catch((error: unknown) => setConnection({ type: "failed", reason: messageOf(error) }));
    return (): void => {
      unmounted = true;
      link?.leave();
    };
  }, []);

  return connection;
}
