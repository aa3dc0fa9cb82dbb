/** A TCP proxy on loopback. Before several ports it is a load balancer, and before one it is a network that can fail. */
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

export interface TcpProxy {
  port: number;
  /** While it is cut, nothing passes and nothing is closed. */
  cut(isCut: boolean): void;
  close(): void;
}

/** Takes the ports in turn, and passes over one that refuses. */
export async function startTcpProxy(ports: number[]): Promise<TcpProxy> {
  const sockets = new Set<Socket>();
  let [turn, isCut] = [0, false];

  function pass(from: Socket, to: Socket): void {
    sockets.add(from);
    from.on("data", (bytes) => to.write(bytes)).on("close", () => sockets.delete(from) && to.end());
    if (isCut) from.pause();
  }

  function join(near: Socket, triesLeft: number): void {
    const far = connect({ port: ports[turn++ % ports.length], host: "127.0.0.1", noDelay: true });
    let isConnected = false;
    far.on("error", () => (isConnected || triesLeft === 1 ? near.destroy() : join(near, triesLeft - 1)));
    far.once("connect", () => {
      isConnected = true;
      if (near.destroyed) return void far.destroy();
      pass(near, far);
      pass(far, near);
    });
  }

  const server = createServer({ noDelay: true }, (near) =>
    join(
      near.on("error", () => undefined),
      ports.length,
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    cut(wanted) {
      isCut = wanted;
      for (const socket of sockets) socket[isCut ? "pause" : "resume"]();
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
