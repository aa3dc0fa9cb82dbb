/** The addresses at which this server can be reached. */
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";

export function originOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

export function isEverywhere(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

export function lanAddresses(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return addresses.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
}

/** The best guess at where other processes reach it. */
export function originForPeers({ address, port }: AddressInfo): string {
  return originOf(isEverywhere(address) ? (lanAddresses().at(0) ?? "127.0.0.1") : address, port);
}
