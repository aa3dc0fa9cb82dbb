/** What a host is offered for one person. The server has the last word. */
import type { Access, Appointment, WorldSettings } from "../../../shared/protocol/access.ts";
import { standingOf, type Person } from "../people/roster.ts";

export interface HostAction {
  label: string;
  to: Appointment["to"];
  locks?: boolean;
}

export function actionsOn(person: Person, { denials, isOwner }: Access, { locked }: WorldSettings): HostAction[] {
  const standing = standingOf(person);
  if (denials.manage !== null || person.isOwner || (standing === "host" && !isOwner)) return [];
  const offers: [isOffered: boolean, action: HostAction][] = [
    [standing === "host", { label: "Dismiss host", to: "player" }],
    [standing === "spectator" || standing === "visitor", { label: "Make player", to: "player" }],
    [standing !== "spectator", { label: "Make spectator", to: "spectator" }],
    [standing !== "host" && isOwner, { label: "Make host", to: "host" }],
    [true, { label: "Kick", to: "kicked" }],
    [!locked, { label: "Kick and lock", to: "kicked", locks: true }],
  ];
  return offers.filter(([isOffered]) => isOffered).map(([, action]) => action);
}
