/** Keeps a built bundle on disk until its sources change. */
import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Bundle } from "./bundle.ts";

interface Entry {
  hash: string;
  bundle: Bundle;
}

/** Hashes the names and contents of the given files, and of all files under the given folders. */
export async function hashSources(folders: readonly string[], files: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const folder of folders) {
    const entries = await readdir(folder, { recursive: true, withFileTypes: true });
    const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
    for (const path of paths.toSorted()) hash.update(relative(folder, path)).update(await readFile(path));
  }
  for (const path of files) hash.update(await readFile(path));
  return hash.digest("hex");
}

export async function cached(path: string, hash: string, build: () => Promise<Bundle>): Promise<Bundle> {
  const entry = await readEntry(path);
  if (entry?.hash === hash) return entry.bundle;
  const bundle = await build();
  await writeEntry(path, { hash, bundle });
  return bundle;
}

async function readEntry(path: string): Promise<Entry | undefined> {
  try {
    return deserialize(await readFile(path)) as Entry;
  } catch {
    // Missing, damaged, or written by a newer Node: build again.
    return undefined;
  }
}

async function writeEntry(path: string, entry: Entry): Promise<void> {
  // Renamed into place, because two builds may run at once.
  const draft = `${path}.${randomUUID()}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, serialize(entry));
    await rename(draft, path);
  } catch {
    // A read-only install only costs the next build its head start.
  }
}
