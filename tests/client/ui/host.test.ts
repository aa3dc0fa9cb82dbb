/** What a host is offered, and that a setting never shows what the server has turned down. */
import { expect, it, vi } from "vitest";
import type { Player } from "../../../client/net/world-link.ts";
import { actionsOn } from "../../../client/ui/host/host-actions.ts";
import { LIVE_RULES } from "../../../client/ui/host/rule-words.ts";
import { Wishes } from "../../../client/ui/host/wishes.ts";
import type { Access } from "../../../shared/protocol/access.ts";
import { accessOf, FakeLink, playerOf, SETTINGS } from "./fake-link.ts";

const HOST = accessOf({ role: "host" });
const OWNER = accessOf({ role: "host", isOwner: true });

it.each<[string, Access, Partial<Player>, string]>([
  ["a player, for anybody", accessOf({}, { manage: "Only a host can." }), {}, ""],
  ["a host, for a player", HOST, {}, "Make spectator, Kick, Kick and lock"],
  ["a host, for a visitor", HOST, { isVisitor: true }, "Make player, Make spectator, Kick, Kick and lock"],
  ["a host, for a host", HOST, { role: "host" }, ""],
  ["an owner, for a spectator", OWNER, { role: "spectator" }, "Make player, Make host, Kick, Kick and lock"],
  ["an owner, for a host", OWNER, { role: "host" }, "Dismiss host, Make spectator, Kick, Kick and lock"],
  ["an owner, for an owner", OWNER, { role: "host", isOwner: true }, ""],
])("offers the right buttons to %s", (_case, access, person, labels) => {
  const offered = actionsOn(playerOf(1, person), access, SETTINGS).map(({ label }) => label);
  expect(offered.join(", ")).toBe(labels);
});

it("shows a change at once, and the truth when the server refuses it or answers otherwise", () => {
  const link = new FakeLink();
  const wishes = new Wishes(link.settings, vi.fn());
  wishes.follow(link);
  wishes.ask({ visibility: "public" });
  expect(wishes.shown.value.visibility).toBe("public");
  link.emit("refusal", "There are too many public worlds.");
  expect([wishes.shown.value, wishes.refusal.value]).toEqual([SETTINGS, "There are too many public worlds."]);

  wishes.ask({ name: "Mine" });
  link.settings.value = { ...SETTINGS, name: "Theirs" };
  link.emit("refusal", "There is no dry ground there.");
  expect([wishes.shown.value.name, wishes.refusal.value]).toEqual(["Theirs", null]);
});

it("has a plain label for every live rule", () => {
  expect(LIVE_RULES.filter(({ key, label }) => key === label)).toEqual([]);
});
