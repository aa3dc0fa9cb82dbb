/** A reverse proxy on loopback that serves the game under a path prefix, and can cut the sockets that pass through. */
import { once } from "node:events";
import { createServer, request as forward, type IncomingMessage } from "node:http";
import { connect, type AddressInfo, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { onTestFinished } from "vitest";

const PREFIX = "/games/wildmere";

export interface Proxy {
  root: URL;
  /** While true, requests get a gateway error. */
  isDown: boolean;
  /** Cuts each game socket. With `serverUnaware`, the server's half stays open, as after a change of network. */
  cutSockets(options?: { serverUnaware: boolean }): void;
}

export async function startProxy(target: URL): Promise<Proxy> {
  const tunnels: { client: Duplex; server: Socket }[] = [];
  const innerPath = ({ url = "" }: IncomingMessage): string | null =>
    url.startsWith(`${PREFIX}/`) && !proxy.isDown ? url.slice(PREFIX.length) : null;

  const front = createServer((request, response) => {
    const path = innerPath(request);
    if (path === null) return void response.writeHead(502).end("Bad Gateway");
    const { method, headers } = request;
    const onward = forward(target, { path, method, headers, agent: false }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    request.pipe(onward.on("error", () => response.destroy()));
  });

  front.on("upgrade", (request, client) => {
    const path = innerPath(request);
    if (path === null) return void client.destroy();
    const server = connect(Number(target.port), target.hostname);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    server.write(`GET ${path} HTTP/1.1\r\n${headers.join("")}\r\n`);
    for (const socket of [client, server]) socket.on("error", () => socket.destroy());
    client.pipe(server).pipe(client);
    tunnels.push({ client, server });
  });

  await once(front.listen(0, "127.0.0.1"), "listening");
  const proxy: Proxy = {
    root: new URL(`http://127.0.0.1:${(front.address() as AddressInfo).port}${PREFIX}/`),
    isDown: false,
    cutSockets({ serverUnaware } = { serverUnaware: false }): void {
      for (const { client, server } of tunnels) {
        client.unpipe(server).destroy();
        if (!serverUnaware) server.destroy();
      }
    },
  };
  onTestFinished(() => {
    proxy.cutSockets();
    front.close().closeAllConnections();
  });
  return proxy;
}
