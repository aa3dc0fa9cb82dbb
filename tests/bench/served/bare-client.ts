/** A client of the SDK that decodes the state and the messages, and unpacks no scenery. Hundreds fit in one thread. */
import { Client, type Room } from "@colyseus/sdk";
import { WorldState } from "../../../shared/protocol/state.ts";

/** Resolves once it has been welcomed, and the chunks that it asked for have come. */
export async function joinBare(root: URL, id: string, chunks: number[]): Promise<Room<unknown, WorldState>> {
  const room = await new Client(root.href).joinById(id, {}, WorldState);
  room.reconnection.enabled = false;
  return new Promise((resolve, reject) => {
    room.onMessage("*", (type) => type === "welcome" && room.send("view", chunks));
    room.onStateChange(() => room.state.chunks.size === chunks.length && resolve(room));
    room.onLeave((code) => reject(new Error(`A client's socket closed with ${code}.`)));
  });
}
