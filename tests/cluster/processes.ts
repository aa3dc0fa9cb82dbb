/** Real server processes on a shared database, and what the tests ask of them. */
import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, onTestFinished } from "vitest";
import type { WorldLink } from "../../client/net/world-link.ts";
import type { ServeFlags } from "../../server/cli/serve-options.ts";
import type { ServerLimits } from "../../server/limits.ts";
import type { WorldListing } from "../../shared/protocol/http.ts";
import { end, ready, type ServerProcess } from "../server/durability/server-process.ts";
import { ADD_RABBITS, record, until } from "../support/server-harness.ts";
import { follow, type Launched } from "../support/server.ts";
import { PASSWORD, Postgres, query, Redis } from "./services.ts";
import { startTcpProxy, type TcpProxy } from "./tcp-proxy.ts";

const WITH_LIMITS = fileURLToPath(new URL("../server/fixtures/serve-with-limits.mjs", import.meta.url));
/** No lease runs out by itself, however slow the machine. `expire` ends one. */
const PATIENT_LEASES = { leaseMs: 600_000, renewLeasesMs: 200 };

export type Flags = Partial<ServeFlags>;

/** For the tests of one file. */
export function withServices(): {
  postgres: Postgres;
  redis: Redis;
  newFlags(): Promise<{ database: string; redis: string }>;
} {
  const services = {
    postgres: undefined as unknown as Postgres,
    redis: undefined as unknown as Redis,
    newFlags: async () => ({ database: await services.postgres.newDatabase(), redis: services.redis.url }),
  };
  beforeAll(async () => {
    services.postgres = await Postgres.create();
    return () => services.postgres.remove();
  });
  beforeAll(async () => {
    services.redis = await Redis.create();
    return () => services.redis.remove();
  });
  return services;
}

export function launchProcess(flags: Flags, limits: Partial<ServerLimits> = {}): Launched {
  const args = [WITH_LIMITS, "unused", JSON.stringify({ ...PATIENT_LEASES, ...limits }), JSON.stringify(flags)];
  return follow(spawn(process.execPath, args, { env: { ...process.env, WILDMERE_LOG: "info" } }));
}

/** It ends with its test, which fails if it has crashed or has printed the password. */
export function startProcess(flags: Flags, limits?: Partial<ServerLimits>): Promise<ServerProcess> {
  const launched = launchProcess(flags, limits);
  onTestFinished(() => endSoundly(launched));
  return ready(launched);
}

export async function endSoundly(launched: Launched): Promise<void> {
  const { code, stdout, stderr } = await end(launched);
  expect(code ?? 0, stderr).toBe(0);
  expect(stdout + stderr).not.toContain(PASSWORD.slice(0, 6));
}

export function startPair(flags: Flags, limits?: Partial<ServerLimits>): Promise<[ServerProcess, ServerProcess]> {
  return Promise.all([startProcess(flags, limits), startProcess(flags, limits)]);
}

export async function proxyTo(...ports: (number | string)[]): Promise<TcpProxy> {
  const proxy = await startTcpProxy(ports.map(Number));
  onTestFinished(() => proxy.close());
  return proxy;
}

export function through(url: string, { port }: { port: number }): string {
  return Object.assign(new URL(url), { port }).href;
}

/** As if that process's term had run out. */
export async function expire(database: string, { api }: ServerProcess): Promise<void> {
  await query(database, `UPDATE processes SET expires_at = now() WHERE address = '${api.root.origin}'`);
}

export async function holderOf(database: string, worldId: string): Promise<string | undefined> {
  const text = `SELECT address FROM leases JOIN processes ON id = process_id WHERE world_id = '${worldId}'`;
  return (await query<{ address: string }>(database, text)).at(0)?.address;
}

export async function read<Body>({ api }: ServerProcess, path: string, key?: string): Promise<Body> {
  return (await (await api.ask(key, "GET", path)).json()) as Body;
}

export function listed(server: ServerProcess): Promise<WorldListing[]> {
  return read(server, "api/worlds");
}

export async function metricOf({ api }: ServerProcess, name: string): Promise<number> {
  const lines = (await (await api.get("metrics")).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`wildmere_${name} `))?.split(" ")[1]);
}

/** Resolves once the act is acknowledged. */
export async function actThrough(link: WorldLink): Promise<void> {
  const acts = record(link, "act");
  link.act(ADD_RABBITS);
  await until(() => acts.some(({ isMine }) => isMine));
}

/** Resolves once the link has dropped and is connected again. */
export function reconnection(link: WorldLink): Promise<unknown> {
  let hasDropped = false;
  link.status.subscribe(({ type }) => (hasDropped ||= type === "reconnecting"));
  return until(() => hasDropped && link.status.value.type === "connected");
}
