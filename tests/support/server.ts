/** Runs the built `wildmere` command, as a user would. */
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The package's bin, which builds first if the sources have changed. */
export const WILDMERE = fileURLToPath(new URL("../../server/launch/wildmere.mjs", import.meta.url));

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Launched {
  child: ChildProcessWithoutNullStreams;
  /** What it has printed so far. */
  output: Outcome;
  finished: Promise<Outcome>;
}

export function launch(args: string[], nodeArgs: string[] = []): Launched {
  return follow(spawn(process.execPath, [...nodeArgs, WILDMERE, ...args]));
}

export function follow(child: ChildProcessWithoutNullStreams): Launched {
  const output: Outcome = { code: null, stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text: string) => (output.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text: string) => (output.stderr += text));
  return { child, output, finished: once(child, "close").then(() => ({ ...output, code: child.exitCode })) };
}

/** The link that a launched server prints, with no slash at the end. */
export function linkOf({ child, output, finished }: Launched): Promise<string> {
  return new Promise((resolve, reject) => {
    child.stdout.on("data", () => {
      const link = /(http:\S+)\/\n/.exec(output.stdout)?.[1];
      if (link) resolve(link);
    });
    finished.then(({ stderr }) => reject(new Error(`The server did not start:\n${stderr}`)), reject);
  });
}

/** An empty folder, and a function that removes it. */
export function tempFolder(parent: string = tmpdir()): { folder: string; remove: () => void } {
  const folder = mkdtempSync(join(parent, "wildmere-test-"));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** Serves the game on a free port, from a data folder of its own. The url has no slash at the end. */
export async function startServer(flags = ["--no-public-worlds"]): Promise<{ url: string; stop(): Promise<void> }> {
  const { folder, remove } = tempFolder();
  const server = launch(["serve", "--port", "0", "--data", folder, ...flags]);
  const url = await linkOf(server);
  server.child.stderr.pipe(process.stderr);
  return {
    url,
    async stop(): Promise<void> {
      server.child.kill("SIGTERM");
      await server.finished;
      remove();
    },
  };
}
