/** Panels hear of a change only when their own slice has changed. */
import { signal } from "@preact/signals";
import { expect, it, vi } from "vitest";
import type { Player } from "../../../client/net/world-link.ts";
import { steady } from "../../../client/ui/common/steady.ts";
import { rosterOf } from "../../../client/ui/people/roster.ts";

it("keeps the roster still while cursors move", () => {
  const player: Player = { id: "a", name: "Player 1", seat: 0, isMe: false, connected: true, cursor: null };
  const players = signal([player]);
  const render = vi.fn();
  steady(() => rosterOf(players.value)).subscribe(render);

  players.value = [{ ...player, cursor: { x: 1, y: 2, brush: null } }];
  expect(render).toHaveBeenCalledTimes(1);
  players.value = [{ ...player, name: "Renamed" }];
  expect(render).toHaveBeenCalledTimes(2);
});
