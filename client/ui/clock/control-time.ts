/** The one way from a button or a key to the world's clock. */
import type { TimeCommand } from "../../../shared/protocol/presence.ts";
import type { Session } from "../play/session.ts";

/** Returns whether it was sent. If not the player is told why, since a tooltip reaches neither fingers nor keys. */
export function controlTime({ link, advice }: Session, command: TimeCommand): boolean {
  const denial = link.access.peek().denials.time;
  if (denial === null) link.controlTime(command);
  else advice.refuse(denial);
  return denial === null;
}
