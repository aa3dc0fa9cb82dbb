/** A relay on loopback that counts the bytes on their way to one client: all but those of TCP and IP themselves. */
import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";

export interface Meter {
  root: URL;
  bytes: number;
}

/** It keeps no process alive. */
export async function startMeter(target: URL): Promise<Meter> {
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ port: Number(target.port), host: target.hostname, noDelay: true });
    server.on("data", ({ length }) => (meter.bytes += length));
    for (const socket of [client, server]) socket.on("error", () => socket.destroy()).unref();
    client.pipe(server).pipe(client);
  }).unref();
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const meter = { root: new URL(`http://127.0.0.1:${(relay.address() as AddressInfo).port}/`), bytes: 0 };
  return meter;
}
