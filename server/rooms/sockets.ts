/** Hands requests for a socket to Colyseus, if they name a room that exists, or to the process that they name. */
import type { IncomingMessage, Server } from "node:http";
import { matchMaker } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Cluster } from "../cluster/cluster.ts";
import type { Services } from "../services.ts";
import { WorldRoom } from "./world-room.ts";

/** A socket that answers no ping for twenty seconds is dead. */
const PINGS = { pingInterval: 5000, pingMaxRetries: 4 };
/** A process's name, if it has one, then its id and the room's. */
const ROOM_PATH = /^(?:\/[\w-]+)?\/([\w-]+)\/(\w+)\?/;
const NOT_FOUND = "HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

export function serveSockets(
  httpServer: Server,
  { limits, cluster }: Pick<Services, "limits" | "cluster">,
  isSomeoneElses: (request: IncomingMessage) => boolean,
): WebSocketTransport {
  const transport = new WebSocketTransport({ noServer: true, maxPayload: limits.messageBytes, ...PINGS });
  return transport.attachToServer(httpServer, {
    filter(request): boolean {
      if (isSomeoneElses(request)) return false;
      const [, processId, roomId] = ROOM_PATH.exec(request.url ?? "") ?? [];
      const isElsewhere = cluster && processId !== matchMaker.processId;
      // Colyseus looks rooms up in a plain object, where a name such as "constructor" finds something else.
      if (!isElsewhere && roomId && matchMaker.getLocalRoomById(roomId) instanceof WorldRoom) return true;
      request.socket.on("error", () => request.socket.destroy());
      if (isElsewhere && cluster.relay.mayTunnel(request))
        passOn(request, processId, cluster).catch(() => refuse(request));
      else refuse(request);
      return false;
    },
  });
}

async function passOn(
  request: IncomingMessage,
  processId: string | undefined,
  { directory, relay }: Cluster,
): Promise<void> {
  const peer = await directory.find(processId);
  if (peer && !request.socket.destroyed) relay.tunnel(peer, request, request.socket);
  else refuse(request);
}

function refuse({ socket }: IncomingMessage): void {
  socket.end(NOT_FOUND, () => socket.destroy());
}
