/** A PostgreSQL and a Redis of the tests' own: on loopback, with passwords, and with their files in temporary folders. */
import { execFileSync, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import pg from "pg";
import { follow, tempFolder, type Launched } from "../support/server.ts";

export const PASSWORD = "s3cret/#@word";
const IN_URL = encodeURIComponent(PASSWORD);
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** One that can be stopped, and started again on the same port. */
class Service {
  readonly port: number;
  readonly #launch: () => Launched;
  readonly #readyWords: string;
  readonly #removeFiles: () => void;
  #running: Launched | undefined;

  constructor(port: number, launch: () => Launched, readyWords: string, removeFiles: () => void) {
    this.port = port;
    this.#launch = launch;
    this.#readyWords = readyWords;
    this.#removeFiles = removeFiles;
  }

  get pid(): number {
    return this.#running?.child.pid ?? NaN;
  }

  start(): Promise<void> {
    const { child, output, finished } = (this.#running = this.#launch());
    return new Promise((resolve, reject) => {
      const check = (): unknown => (output.stdout + output.stderr).includes(this.#readyWords) && resolve();
      child.stdout.on("data", check);
      child.stderr.on("data", check);
      finished.then(
        () => reject(new Error(`${child.spawnfile} did not start:\n${output.stdout}${output.stderr}`)),
        (cause: unknown) => reject(notInstalled(cause)),
      );
    });
  }

  /** To both programs this is a crash. */
  async stop(): Promise<void> {
    const child = this.#running?.child;
    child?.kill(child.spawnfile.endsWith("postgres") ? "SIGQUIT" : "SIGKILL");
    await this.#running?.finished;
  }

  async remove(): Promise<void> {
    await this.stop();
    this.#removeFiles();
  }
}

export class Redis extends Service {
  readonly url = `redis://:${IN_URL}@127.0.0.1:${this.port}`;

  static async create(): Promise<Redis> {
    const [port, { folder, remove }] = [await freePort(), tempFolder()];
    const flags = ["--port", String(port), "--bind", "127.0.0.1", "--requirepass", PASSWORD, "--save", ""];
    const redis = new Redis(
      port,
      () => follow(spawn("redis-server", flags, { cwd: folder })),
      "Ready to accept",
      remove,
    );
    await redis.start();
    return redis;
  }
}

export class Postgres extends Service {
  #databases = 0;

  static async create(): Promise<Postgres> {
    const user = unprivilegedUser();
    // Root's own TMPDIR may be closed to that user.
    const [port, { folder, remove }] = [await freePort(), tempFolder(user.uid ? "/tmp" : undefined)];
    const options = { cwd: folder, env: { ...process.env, LC_ALL: "C" }, ...user };
    if (options.uid && options.gid) chownSync(folder, options.uid, options.gid);
    writeFileSync(join(folder, "password"), PASSWORD, { mode: 0o644 });
    const setup = "-D data -U wildmere -A scram-sha-256 --pwfile password -E UTF8 --no-sync".split(" ");
    const made = await follow(spawn(postgresProgram("initdb"), setup, options)).finished.catch(notInstalled);
    if (made instanceof Error || made.code !== 0) {
      remove();
      throw made instanceof Error ? made : new Error(`initdb failed:\n${made.stderr}`);
    }
    const flags = ["-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", ""];
    const launch = (): Launched => follow(spawn(postgresProgram("postgres"), flags, options));
    const postgres = new Postgres(port, launch, "ready to accept connections", remove);
    await postgres.start();
    return postgres;
  }

  /** Gives the URL of a new, empty database. */
  async newDatabase(settings = ""): Promise<string> {
    const [server, name] = [`postgres://wildmere:${IN_URL}@127.0.0.1:${this.port}`, `game${++this.#databases}`];
    await query(`${server}/postgres`, `CREATE DATABASE ${name} ${settings}`);
    return `${server}/${name}`;
  }
}

/** Reaches into a database behind the servers' backs. */
export async function query<Row = Record<string, unknown>>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows as Row[];
  } finally {
    await client.end();
  }
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): Pick<SpawnOptions, "uid" | "gid"> {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" })));
  return { uid, gid };
}

/** Debian keeps them off the path. */
export function postgresProgram(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return (
    versions.map((version) => join(DEBIAN_POSTGRES, version, "bin", name)).findLast((path) => existsSync(path)) ?? name
  );
}

function notInstalled(cause: unknown): Error {
  return new Error("This needs PostgreSQL and Redis. On Debian: apt-get install postgresql redis-server", { cause });
}
