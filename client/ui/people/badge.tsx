/** A person's disc, in the colour of their seat, and their name. */
import type { VNode } from "preact";
import { seatColour } from "../../player-colours.ts";
import { initialOf, type Person } from "./roster.ts";

export function Badge({ person: { name, seat, role, isMe, connected }, id }: { person: Person; id?: string }): VNode {
  const remark = isMe ? " (you)" : connected ? "" : " (away)";
  return (
    <div class="badge" title={name + remark} data-away={!connected} data-watching={role === "spectator"}>
      <span class="badge-disc" style={{ "--seat": seatColour(seat) }} aria-hidden="true">
        {initialOf(name)}
      </span>
      <span id={id} class="badge-name">
        <bdi>{name}</bdi>
        <span class="quiet">{remark}</span>
      </span>
    </div>
  );
}
