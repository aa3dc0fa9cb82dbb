/** `wildmere serve`: starts the server, says where it is, and stops it cleanly on a signal. */
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { isEverywhere, lanAddresses, originOf } from "../addresses.ts";
import { hideCredentials } from "../credentials.ts";
import { log } from "../log.ts";
import { startGameServer, type RunningServer, type ServerOptions } from "../server.ts";
import { parseClusterFlags } from "./cluster-flags.ts";
import type { ServeFlags } from "./serve-options.ts";

export async function serve(flags: ServeFlags, page: ServerOptions["page"]): Promise<void> {
  const { port, host, data, publicWorlds, trustProxy, newOperatorKey, limit } = flags;
  // Node would take an empty host to mean every address.
  if (host.trim() === "") throw new Refusal("--host is empty. Use 127.0.0.1, or 0.0.0.0 to let other machines in.");
  if (data.trim() === "") throw new Refusal("--data is empty. Name a folder, or leave the flag out.");
  const cluster = parseClusterFlags(flags);
  const dataFolder = resolve(data);
  const starting = startGameServer({
    port,
    host: host.replace(/^\[(.*)\]$/, "$1"),
    proxyHops: trustProxy,
    page,
    dataFolder,
    cluster,
    publicWorlds,
    newOperatorKey,
    limits: limit,
  });
  // Not `once`: Ctrl+C under npm arrives twice, from the terminal and passed on by npm. SIGHUP is a closed terminal.
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      stopping ??= starting.then(stop, () => undefined);
    });
  }
  const server = await starting.catch((error: unknown) => {
    throw explainListenError(error as NodeJS.ErrnoException, port, host);
  });

  const lines = [
    ...describeAddress(server.address),
    `Worlds are kept in ${cluster ? hideCredentials(cluster.databaseUrl) : dataFolder}`,
  ];
  if (cluster) lines.push(`Other processes reach this one at ${server.addressForPeers}`);
  if (server.newOperatorKey) {
    lines.push(`The operator's key manages every world, and is shown only this once: ${server.newOperatorKey}`);
  }
  process.stdout.write(`${lines.join("\n")}\n`);
}

async function stop(server: RunningServer): Promise<void> {
  const unsavedWorlds = await server.stop();
  if (unsavedWorlds > 0) log.error({ unsavedWorlds }, "The server has stopped, and some worlds keep an earlier save");
  else log.info("The server has stopped, and every world is saved");
  process.exit(unsavedWorlds > 0 ? 1 : 0);
}

function explainListenError(error: NodeJS.ErrnoException, port: number, host: string): Error {
  if (error.code === "EADDRINUSE") {
    return new Refusal(`Port ${port} is already in use. Stop the program that has it, or choose another with --port.`);
  }
  if (error.syscall === "listen" && error.code === "EACCES") {
    return new Refusal(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
  }
  if (error.syscall !== "listen" && error.syscall !== "getaddrinfo") return error;
  return new Refusal(
    `--host ${quote(host)} is not an address of this machine. Use 127.0.0.1, or 0.0.0.0 to let other machines in.`,
  );
}

function describeAddress({ address, port }: AddressInfo): string[] {
  const link = (host: string): string => `${originOf(host, port)}/`;
  const lines = [`Wildmere is running at ${link(isEverywhere(address) ? "127.0.0.1" : address)}`];
  if (isEverywhere(address)) lines.push(...lanAddresses().map((host) => `On your network: ${link(host)}`));
  if (address.startsWith("127.") || address === "::1") {
    lines.push(
      "To let friends on other machines in, start it with --host 0.0.0.0 (in a checkout, npm start -- --host 0.0.0.0).",
    );
  }
  return lines;
}
