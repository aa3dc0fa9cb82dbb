/** What a room does with each message from a client. Whatever goes wrong, the sender is told and the world goes on. */
import {
  parseChat,
  parseCursor,
  parsePlace,
  parsePlayerName,
  parseSelection,
  parseStepIn,
  parseView,
} from "../../shared/protocol/message-checks.ts";
import type { ClientMessages, Speaker } from "../../shared/protocol/messages.ts";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { countOf } from "../../shared/protocol/words.ts";
import { appoint, changeSettings } from "../access/managing.ts";
import { ONLY_FOR_WATCHING, requireAbility } from "../access/permissions.ts";
import { act, changeRules, controlTime } from "../access/playing.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import type { Quotas } from "../host/quotas.ts";
import { log } from "../log.ts";
import { refuseIntricate } from "../payload-size.ts";
import type { Herald } from "./herald.ts";
import type { Player, Roster } from "./roster.ts";
import { hasVisitorSeat } from "./seats.ts";
import type { Viewer } from "./viewer.ts";

export interface Sender {
  viewer: Viewer;
  world: HostedWorld;
  roster: Roster;
  herald: Herald;
  quotas: Quotas;
}

const HANDLERS: Record<keyof ClientMessages, (sender: Sender, payload: unknown) => unknown> = {
  act: ({ viewer, world }, payload) => act(world, playerOf(viewer), payload),
  time: ({ viewer, world }, payload) => controlTime(world, playerOf(viewer), payload),
  rules: ({ viewer, world }, payload) => changeRules(world, playerOf(viewer), payload),
  settings: ({ viewer, world, quotas }, payload) => changeSettings(world, playerOf(viewer), payload, quotas),
  appoint: ({ viewer, world }, payload) => appoint(world, playerOf(viewer), payload),

  view({ viewer, world }, payload) {
    viewer.wantedChunks = [...new Set(parseView(payload, world.record.facts))];
  },
  cursor({ viewer, world, roster }, payload) {
    const cursor = parseCursor(payload, world.record.facts);
    if (viewer.admission) roster.moveCursor(viewer.admission.player, cursor);
  },
  select({ viewer, world }, payload) {
    viewer.select(parseSelection(payload, world.record.facts));
  },
  rename({ viewer, roster }, payload) {
    const player = playerOf(viewer);
    const name = parsePlayerName(payload);
    player.member.spend("changes");
    roster.rename(player, name);
  },

  stepIn({ viewer, world, roster }, payload) {
    const { member } = playerOf(viewer);
    const { settings } = world.record;
    const isIn = parseStepIn(payload);
    member.spend("changes");
    if (isIn) requireAbility(member, settings, "stepIn");
    else if (member.record.standing !== "visitor") throw new Refusal("Only a visitor can step out.");
    if (isIn && !hasVisitorSeat(world, member, roster.connected)) {
      throw new Refusal(
        `${countOf(world.limits.visitorsPerWorld, "visitor is", "visitors are")} playing, which is the limit. Wait for one to leave.`,
      );
    }
    if (isIn && settings.visibility === "private") member.record.standing = "player";
    else member.record.isSteppedIn = isIn;
    world.members.remember(member);
    world.journal.flushSoon();
    world.emit("standing", member);
  },
  ping({ viewer, world, herald }, payload) {
    const player = playerOf(viewer);
    requireAbility(player.member, world.record.settings, "ping");
    const place = parsePlace(payload, world.record.facts);
    player.member.spend("pings");
    herald.tellAll("ping", { ...speakerOf(player), ...place });
  },
  chat({ viewer, world, herald }, payload) {
    const player = playerOf(viewer);
    requireAbility(player.member, world.record.settings, "chat");
    const text = parseChat(payload);
    player.member.spend("chat lines");
    herald.tellChat(world.chat.add(speakerOf(player), text));
  },
};

export async function handleMessage(sender: Sender, type: string, payload: unknown): Promise<void> {
  try {
    if (!Object.hasOwn(HANDLERS, type)) {
      throw new Refusal(`There is no message type ${quote(type)}. Use one of ${Object.keys(HANDLERS).join(", ")}.`);
    }
    refuseIntricate(payload);
    await HANDLERS[type as keyof ClientMessages](sender, payload);
  } catch (error) {
    const isRefusal = error instanceof Refusal;
    if (!isRefusal) log.error({ world: sender.world.id, err: error }, "A message failed");
    sender.viewer.send("refusal", isRefusal ? error.message : "The server could not handle that message.");
  }
}

function playerOf({ admission }: Viewer): Player {
  if (admission) return admission.player;
  throw new Refusal(ONLY_FOR_WATCHING);
}

function speakerOf({ id, name, seat }: Player): Speaker {
  return { playerId: id, playerName: name, seat };
}
