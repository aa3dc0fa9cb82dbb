/** Hands requests for a socket to Colyseus, if they name a room that exists. */
import type { IncomingMessage, Server } from "node:http";
import { matchMaker } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { ServerLimits } from "../limits.ts";
import { WorldRoom } from "./world-room.ts";

/** A socket that answers no ping for twenty seconds is dead. */
const PINGS = { pingInterval: 5000, pingMaxRetries: 4 };
const ROOM_PATH = /^\/[\w-]+\/(\w+)\?/;
const NOT_FOUND = "HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

export function serveSockets(
  httpServer: Server,
  limits: ServerLimits,
  isSomeoneElses: (request: IncomingMessage) => boolean,
): WebSocketTransport {
  const transport = new WebSocketTransport({ noServer: true, maxPayload: limits.messageBytes, ...PINGS });
  return transport.attachToServer(httpServer, {
    filter(request): boolean {
      if (isSomeoneElses(request)) return false;
      // Colyseus looks rooms up in a plain object, where a name such as "constructor" finds something else.
      const roomId = ROOM_PATH.exec(request.url ?? "")?.[1];
      if (roomId !== undefined && matchMaker.getLocalRoomById(roomId) instanceof WorldRoom) return true;
      const { socket } = request;
      socket.on("error", () => socket.destroy()).end(NOT_FOUND, () => socket.destroy());
      return false;
    },
  });
}
