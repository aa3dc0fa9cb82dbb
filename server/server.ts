/** The game's server: the page, the API and the sockets, on one port. */
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { originForPeers } from "./addresses.ts";
import type { ClusterOptions } from "./cluster/cluster.ts";
import { createApp } from "./http/app.ts";
import type { PageSource } from "./http/page.ts";
import { log } from "./log.ts";
import { serveSockets } from "./rooms/sockets.ts";
import { openServices, type ServiceOptions } from "./services.ts";
import { Status } from "./status-refusal.ts";

/** How long answers that are on their way get, before the sockets are cut. */
const FAREWELL_MS = 1000;
/** Longer than proxies and clients keep a connection, so that none is closed under a request that is on its way. */
const KEEP_ALIVE_MS = 75_000;

export interface ServerOptions extends Omit<ServiceOptions, "cluster"> {
  /** Its address is by default the one that the server listens on. */
  cluster?: Omit<ClusterOptions, "address"> & { address?: string };
  port: number;
  host: string;
  /** How many reverse proxies stand in front of it. */
  proxyHops?: number;
  page: (httpServer: Server) => PageSource | Promise<PageSource>;
}

export interface RunningServer {
  address: AddressInfo;
  addressForPeers?: string;
  newOperatorKey: string | null;
  /** Resolves to how many worlds could not be saved. */
  stop(): Promise<number>;
}

/** Rejects with Node's own error when the port or the host cannot be had. */
export async function startGameServer(options: ServerOptions): Promise<RunningServer> {
  let answer = refuseWhile("starting");
  const httpServer = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) =>
    answer(request, response),
  );
  const sockets = trackSockets(httpServer);
  const page = await options.page(httpServer);
  // The port comes first: a second `npm start` should hear that it is taken, and touch no data.
  await once(httpServer.listen(options.port, options.host), "listening");
  httpServer.on("error", (err) => log.error({ err }, "The server's port failed"));
  const address = httpServer.address() as AddressInfo;
  const cluster = options.cluster && {
    ...options.cluster,
    address: options.cluster.address ?? originForPeers(address),
  };
  const services = await openServices({ ...options, cluster }).catch((error: unknown) => {
    httpServer.close().closeAllConnections();
    throw error;
  });
  const transport = serveSockets(httpServer, services, (request) => page.ownsSocket?.(request) ?? false);
  answer = createApp(services, page, options.proxyHops ?? 0);

  async function stop(): Promise<number> {
    answer = refuseWhile("stopping");
    const closed = new Promise((resolve) => httpServer.close(resolve));
    const unsaved = await services.close();
    httpServer.closeIdleConnections();
    const deadline = setTimeout(() => sockets.forEach((socket) => socket.destroy()), FAREWELL_MS);
    await closed;
    clearTimeout(deadline);
    transport.shutdown();
    return unsaved;
  }

  let stopping: Promise<number> | undefined;
  const { newOperatorKey } = services;
  return { address, addressForPeers: cluster?.address, newOperatorKey, stop: () => (stopping ??= stop()) };
}

function refuseWhile(state: string): RequestListener {
  return (_request, response) => {
    response.writeHead(Status.unavailable, {
      "Content-Type": "application/json",
      "Retry-After": "2",
      Connection: "close",
    });
    response.end(JSON.stringify({ error: `The server is ${state}. Try again in a moment.` }));
  };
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
