/** The game's server: the page, the API and the sockets, on one port. */
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { Backdrop } from "./host/backdrop.ts";
import { WorldRegistry } from "./host/world-registry.ts";
import { WORLD_WORKER } from "./host/world-thread.ts";
import { createApp } from "./http/app.ts";
import type { PageSource } from "./http/page.ts";
import { SERVER_LIMITS, type ServerLimits } from "./limits.ts";
import { logError } from "./log.ts";
import { Lobby } from "./rooms/lobby.ts";
import { serveSockets } from "./rooms/sockets.ts";

const STOP_REASON = "The server was stopped, and its worlds ended with it.";
/** How long clients get to hear why, before their sockets are cut. */
const FAREWELL_MS = 1000;

export interface ServerOptions {
  port: number;
  host: string;
  page: (httpServer: Server) => PageSource | Promise<PageSource>;
  limits?: Partial<ServerLimits>;
  /** The module that each world's thread runs. */
  workerEntry?: URL;
}

export interface RunningServer {
  address: AddressInfo;
  stop(): Promise<void>;
}

/** Rejects with Node's own error when the port or the host cannot be had. */
export async function startGameServer(options: ServerOptions): Promise<RunningServer> {
  const limits = { ...SERVER_LIMITS, ...options.limits };
  const settings = { limits, workerEntry: options.workerEntry ?? WORLD_WORKER };
  const registry = new WorldRegistry(settings);
  const backdrop = new Backdrop(settings);

  const httpServer = createServer();
  const page = await options.page(httpServer);
  httpServer.on("request", createApp({ registry, backdrop, lobby: new Lobby(limits), page, limits }));
  const sockets = trackSockets(httpServer);
  await once(httpServer.listen(options.port, options.host), "listening");
  httpServer.on("error", (error) => logError("The server's port failed", error));

  const transport = serveSockets(httpServer, limits, (request) => page.ownsSocket?.(request) ?? false);

  async function stop(): Promise<void> {
    const closed = new Promise((resolve) => httpServer.close(resolve));
    registry.close(STOP_REASON);
    await backdrop.close(STOP_REASON);
    const deadline = setTimeout(() => sockets.forEach((socket) => socket.destroy()), FAREWELL_MS);
    await closed;
    clearTimeout(deadline);
    transport.shutdown();
  }

  return { address: httpServer.address() as AddressInfo, stop };
}

/** Node's `closeAllConnections` leaves out sockets that have been upgraded. */
function trackSockets(httpServer: Server): Set<Socket> {
  const sockets = new Set<Socket>();
  httpServer.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });
  return sockets;
}
