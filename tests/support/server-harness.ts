/** The real server inside the test's process, and real clients for it. Clients are closed when their test ends. */
import { fileURLToPath } from "node:url";
import { Client, type Room } from "@colyseus/sdk";
import { onTestFinished, vi } from "vitest";
import { openBackdropLink, openWorldLink, type JoinOptions, type KeyStore } from "../../client/net/link.ts";
import type { LinkEvents, Player, WorldLink } from "../../client/net/world-link.ts";
import { builtPage } from "../../server/http/page.ts";
import { startGameServer, type ServerOptions } from "../../server/server.ts";
import type { Act } from "../../shared/protocol/acts.ts";
import type { CreatedWorld, WorldSummary } from "../../shared/protocol/http.ts";
import type { AnimalView } from "../../shared/protocol/layouts/animals.ts";
import { WorldState } from "../../shared/protocol/state.ts";
import { loadWorld, type World } from "../../shared/sim/index.ts";
import { tempFolder } from "./server.ts";
import { usedThreadsOf } from "./used-threads.ts";

const PAGE_FOLDER = fileURLToPath(new URL("../server/fixtures/page", import.meta.url));
/** A test of a world's picture passes `workerEntry: WORLD_WORKER`. */
export const UNPAINTED_WORKER = usedThreadsOf(new URL("../server/fixtures/unpainted-worker.mjs", import.meta.url));
/** Paints, and makes every world small. For the backdrop and a server's own public worlds, whose size no test can set. */
export const SHRUNKEN_WORKER = usedThreadsOf(new URL("../server/fixtures/shrunken-worker.mjs", import.meta.url));

/** Four chunks of bare land. */
export const SMALL_BLANK = { preset: "blank", seed: 1, rules: { "world.side": 64 } };
export const ALL_FOUR_CHUNKS = [0, 1, 2, 3];
export const ADD_RABBITS: Act = { power: "add", target: "rabbit", x: 16, y: 16, radius: 4, count: 3 };
/** Limits under which a world sleeps as soon as it is empty. */
export const SLEEPY = { idleWorldMs: 50, sweepEveryMs: 20 };

/** A client that sends whatever it is told to, and keeps what it hears. */
export interface RawClient {
  room: Room<unknown, WorldState>;
  heard: (type: string) => unknown[];
}

export class TestServer {
  readonly root: URL;
  readonly stop: () => Promise<void>;
  /** Known only at a data folder's first start. */
  operatorKey = "";

  constructor(root: URL, stop: () => Promise<void>) {
    this.root = root;
    this.stop = stop;
  }

  static async start(options: Partial<ServerOptions> = {}): Promise<TestServer> {
    const page = builtPage(PAGE_FOLDER);
    const temp = options.dataFolder === undefined ? tempFolder() : null;
    const server = await startGameServer({
      dataFolder: temp?.folder ?? "",
      publicWorlds: false,
      port: 0,
      host: "127.0.0.1",
      page: () => page,
      workerEntry: UNPAINTED_WORKER,
      ...options,
    });
    const stop = (): Promise<void> => server.stop().then(temp?.remove);
    return Object.assign(new TestServer(new URL(`http://127.0.0.1:${server.address.port}/`), stop), {
      operatorKey: server.newOperatorKey ?? "",
    });
  }

  static async forThisTest(options: Partial<ServerOptions> = {}): Promise<TestServer> {
    const server = await TestServer.start(options);
    onTestFinished(server.stop);
    return server;
  }

  get(path: string, init?: RequestInit): Promise<Response> {
    return fetch(new URL(path, this.root), init);
  }

  post(path: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
    return this.get(path, { method: "POST", headers, body: typeof body === "string" ? body : JSON.stringify(body) });
  }

  /** A request with a key, or with none. */
  ask(key: string | undefined, method: string, path: string, body?: unknown): Promise<Response> {
    const headers: Record<string, string> = key === undefined ? {} : { Authorization: `Bearer ${key}` };
    return this.get(path, {
      method,
      headers,
      body: body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
    });
  }

  async create(request: object = SMALL_BLANK, ownerKey?: string): Promise<CreatedWorld> {
    const response = await this.ask(ownerKey, "POST", "api/worlds", request);
    if (response.status !== 201) throw new Error(await response.text());
    return (await response.json()) as CreatedWorld;
  }

  act({ id, hostKey }: CreatedWorld, act: unknown = ADD_RABBITS): Promise<Response> {
    return this.post(`api/worlds/${id}/acts`, act, { Authorization: `Bearer ${hostKey}` });
  }

  /** For `afterEach` on a shared server, so that the next test gets these worlds' threads. */
  async deleteWorlds(): Promise<void> {
    const worlds = (await (await this.ask(this.operatorKey, "GET", "api/me/worlds")).json()) as WorldSummary[];
    for (const { id } of worlds) await this.ask(this.operatorKey, "DELETE", `api/worlds/${id}`);
  }

  async summary(id: string): Promise<WorldSummary> {
    return (await (await this.get(`api/worlds/${id}`)).json()) as WorldSummary;
  }

  async download(id: string): Promise<World> {
    return loadWorld(new Uint8Array(await (await this.get(`api/worlds/${id}/save`)).arrayBuffer()));
  }

  async join(id: string, options?: JoinOptions): Promise<WorldLink> {
    return leavingAtEnd(await openWorldLink(this.root, id, options));
  }

  async watch(): Promise<WorldLink> {
    return leavingAtEnd(await openBackdropLink(this.root));
  }

  async joinRaw(id: string, options: object = {}): Promise<RawClient> {
    const room = await new Client(this.root.href).joinById(id, options, WorldState);
    room.reconnection.enabled = false;
    onTestFinished(() => room.connection.close());
    const messages: [unknown, unknown][] = [];
    room.onMessage("*", (type, payload) => messages.push([type, payload]));
    const heard = (type: string): unknown[] => messages.filter(([each]) => each === type).map(([, payload]) => payload);
    await until(() => heard("welcome").length > 0);
    return { room, heard };
  }
}

function leavingAtEnd(link: WorldLink): WorldLink {
  onTestFinished(() => link.leave());
  return link;
}

/** Waits for something to be truthy, and returns it. */
export function until<Value>(condition: () => Value | Promise<Value>): Promise<NonNullable<Value>> {
  return vi.waitUntil(condition, { timeout: 60_000, interval: 10 }) as Promise<NonNullable<Value>>;
}

/** Waits for some expectations to hold. */
export function eventually(check: () => void | Promise<void>): Promise<void> {
  return vi.waitFor(check, { timeout: 60_000, interval: 20 });
}

/** A list that fills as the link emits. */
export function record<Name extends keyof LinkEvents>(link: WorldLink, name: Name): LinkEvents[Name][] {
  const payloads: LinkEvents[Name][] = [];
  link.on(name, (payload) => payloads.push(payload));
  return payloads;
}

export async function pause(link: WorldLink): Promise<void> {
  link.controlTime({ type: "pause" });
  await until(() => link.clock.value.paused);
}

export async function ticksPass(link: WorldLink, ticks: number): Promise<void> {
  const goal = link.clock.value.tick + ticks;
  await until(() => link.clock.value.tick >= goal);
}

export async function allAsleep(server: TestServer): Promise<void> {
  await until(async () => (await (await server.get("metrics")).text()).includes('wildmere_worlds{state="open"} 0\n'));
}

export function animalsSeenBy(link: WorldLink): AnimalView[] {
  return [...link.chunks.values()].flatMap(({ animals }) => animals);
}

/** As a link lists them. */
export function byId<Thing extends { id: number }>(things: readonly Thing[]): Thing[] {
  return things.toSorted((one, other) => one.id - other.id);
}

/** Stands in for a tab's session storage. */
export function memoryKeyStore(key?: string, isSoleOwner = false): KeyStore {
  return { isSoleOwner, read: () => key, write: (newKey) => (key = newKey) };
}

/** The status and the reason of a refused request. */
export async function refusalOf(answer: Response | Promise<Response>): Promise<string> {
  const response = await answer;
  return `${response.status} ${((await response.json()) as { error: string }).error}`;
}

/** A browser's identity. */
export function keyFor(name: string): string {
  return `${name}-`.padEnd(32, "0");
}

export function me(link: WorldLink): Player {
  return link.players.value.find(({ isMe }) => isMe)!;
}

/** Sends something that should be refused, and gives the reason. */
export function refusalTo(link: WorldLink, send: () => void): Promise<string> {
  return new Promise((resolve) => {
    const stop = link.on("refusal", (reason) => {
      stop();
      resolve(reason);
    });
    send();
  });
}

export async function stepIn(link: WorldLink): Promise<void> {
  link.stepIn(true);
  await until(() => link.access.value.budget);
}

/** A server that can be stopped, and started again on the same port and data folder. */
export async function restartableServer(
  options: Partial<ServerOptions> = {},
): Promise<{ first: TestServer; folder: string; restart: (changes?: Partial<ServerOptions>) => Promise<TestServer> }> {
  const { folder, remove } = tempFolder();
  const first = await TestServer.start({ ...options, dataFolder: folder });
  let current = first;
  onTestFinished(() => current.stop().then(remove));
  async function restart(changes: Partial<ServerOptions> = {}): Promise<TestServer> {
    await current.stop();
    return (current = await TestServer.start({
      ...options,
      ...changes,
      dataFolder: folder,
      port: Number(first.root.port),
    }));
  }
  return { first, folder, restart };
}
