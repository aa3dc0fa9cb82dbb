/** What a room does with each message from a client. Whatever goes wrong, the sender is told and the world goes on. */
import { parseAct } from "../../shared/protocol/acts.ts";
import {
  parseCursor,
  parsePlayerName,
  parseSelection,
  parseTimeCommand,
  parseView,
} from "../../shared/protocol/message-checks.ts";
import type { ClientMessages } from "../../shared/protocol/messages.ts";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import type { HostedWorld } from "../host/hosted-world.ts";
import { logError } from "../log.ts";
import { refuseIntricate } from "../payload-size.ts";
import type { Player, Roster } from "./roster.ts";
import type { Viewer } from "./viewer.ts";

export interface Sender {
  viewer: Viewer;
  world: HostedWorld;
  roster: Roster;
}

const HANDLERS: Record<string, (sender: Sender, payload: unknown) => unknown> = {
  act({ viewer, world }, payload) {
    const player = playerOf(viewer);
    return world.act(parseAct(payload), player);
  },
  time({ viewer, world }, payload) {
    playerOf(viewer);
    world.pace.obey(parseTimeCommand(payload));
  },
  view({ viewer, world }, payload) {
    viewer.wantedChunks = parseView(payload, world.facts);
  },
  cursor({ viewer, world, roster }, payload) {
    const cursor = parseCursor(payload, world.facts);
    if (viewer.admission) roster.moveCursor(viewer.admission.player, cursor);
  },
  select({ viewer, world }, payload) {
    viewer.select(parseSelection(payload, world.facts));
  },
  rename({ viewer, roster }, payload) {
    roster.rename(playerOf(viewer), parsePlayerName(payload));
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
    if (!(error instanceof Refusal)) logError(`A message to world ${sender.world.id} failed`, error);
    sender.viewer.send(
      "refusal",
      error instanceof Refusal ? error.message : "The server could not handle that message.",
    );
  }
}

function playerOf({ admission }: Viewer): Player {
  if (admission) return admission.player;
  throw new Refusal("This world is only for watching. Start a world of your own to play.");
}
