/** Looks at each socket frame before Colyseus does, which would disconnect its sender without saying why. */
import { Protocol, type Client, type Room } from "@colyseus/core";
import { decode } from "@colyseus/schema";
import { unpack } from "msgpackr";
import type { Viewer } from "./viewer.ts";

const CONTROL_CODES: readonly number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

/** Colyseus has no hook before it decodes a frame, so this wraps a private method. The tests hold it in place. */
export function guardFrames(room: Room, viewers: ReadonlyMap<Client, Viewer>, onFault: (error: unknown) => void): void {
  const receive = room["_onMessage"].bind(room) as (client: Client, frame: Buffer) => void;
  room["_onMessage"] = (client: Client, frame: Buffer): void => {
    const viewer = viewers.get(client);
    try {
      if (viewer && admitFrame(viewer, frame)) receive(client, frame);
    } catch (error) {
      onFault(error);
    }
  };
}

/** False for a frame that has been refused. */
function admitFrame(viewer: Viewer, frame: Buffer): boolean {
  if (!viewer.messageAllowance.take()) {
    viewer.send("refusal", "Too many messages at once, so the connection was closed. Slow down.");
    viewer.close();
    return false;
  }
  if (CONTROL_CODES.includes(frame[0]) || isReadableMessage(frame)) return true;
  viewer.send("refusal", "That message could not be read. Send a type and a MessagePack payload, as room.send does.");
  return false;
}

function isReadableMessage(frame: Buffer): boolean {
  const cursor = { offset: 1 };
  if (frame[0] !== Protocol.ROOM_DATA || !decode.stringCheck(frame, cursor)) return false;
  try {
    // Colyseus keeps its handler for unknown types under this name, and would call it with the wrong arguments.
    if (decode.string(frame, cursor) === "*") return false;
    if (cursor.offset < frame.length) unpack(frame.subarray(cursor.offset));
    return true;
  } catch {
    return false;
  }
}
