/** For benches of processes on PostgreSQL and Redis: starts them, and ends them however the bench ends. */
import { Postgres, Redis } from "../cluster/services.ts";
import { launch, linkOf, type Launched } from "../support/server.ts";

export type Server = Launched & { root: URL };

/** Run last first. */
export const endings: (() => unknown)[] = [];

export async function startServices(): Promise<{ postgres: Postgres; database: string; flags: string[] }> {
  const postgres = await Postgres.create();
  endings.push(() => postgres.remove());
  const redis = await Redis.create();
  endings.push(() => redis.remove());
  const database = await postgres.newDatabase();
  return { postgres, database, flags: ["--database", database, "--redis", redis.url] };
}

export async function start(flags: string[]): Promise<Server> {
  const launched = launch(["serve", "--port", "0", ...flags]);
  endings.push(() => launched.child.kill("SIGKILL"));
  return { ...launched, root: new URL(await linkOf(launched)) };
}

export async function metricOf({ root }: Server, name: string): Promise<number> {
  const lines = (await (await fetch(new URL("metrics", root))).text()).split("\n");
  return Number(lines.find((line) => line.startsWith(`${name} `))?.split(" ")[1]);
}

async function endAll(): Promise<void> {
  for (const end of endings.splice(0).reverse()) await end();
}

export async function runAndExit(bench: () => Promise<boolean>): Promise<never> {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void endAll().then(() => process.exit(1)));
  // The SDK reports each socket that drops.
  console.warn = (): void => undefined;
  const isMet = await bench().finally(endAll);
  // A socket to a frozen process may still be waiting to close.
  process.exit(isMet ? 0 : 1);
}
