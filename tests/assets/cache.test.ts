/** The build cache serves a bundle only while its sources are unchanged. */
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import type { Bundle } from "../../assets/build/bundle.ts";
import { cached, hashSources } from "../../assets/build/cache.ts";

it("builds again after an edit or a damaged entry, and not otherwise", async () => {
  const folder = await mkdtemp(join(tmpdir(), "wildmere-cache-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [source, entry] = [join(folder, "art", "animals", "hare.ts"), join(folder, "cache", "art")];
  await mkdir(join(folder, "art", "animals"), { recursive: true });
  let builds = 0;
  const build = (): Promise<Bundle> => Promise.resolve({ data: { build: ++builds }, files: [] });
  const load = async (): Promise<object> =>
    (await cached(entry, await hashSources([join(folder, "art")], []), build)).data;

  await writeFile(source, "short ears");
  expect(await load()).toEqual({ build: 1 });
  expect(await load()).toEqual({ build: 1 });
  await writeFile(source, "long ears");
  expect(await load()).toEqual({ build: 2 });
  await writeFile(entry, "damaged");
  expect(await load()).toEqual({ build: 3 });
});
