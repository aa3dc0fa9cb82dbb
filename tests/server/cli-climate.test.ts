/** `wildmere climate`: once through the built command, and its details in this process. */
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { climate } from "../../server/cli/climate.ts";
import { readMetres } from "../../server/maps/read-metres.ts";
import { HEADLESS_MAP_LIMITS } from "../../shared/content/limits.ts";
import { fromPaperTile } from "../../shared/protocol/maps/planet-layout.ts";
import { gridOf, pngOf } from "../support/maps.ts";
import { launch } from "../support/server.ts";

const folder = mkdtempSync(join(tmpdir(), "wildmere-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, width: number, height: number, at: (x: number, y: number) => number): string {
  writeFileSync(join(folder, name), pngOf(gridOf(width, height, at)));
  return join(folder, name);
}
const relief = (x: number, y: number): number => 10_000 + 150 * ((x * 5 + y * 3) % 17);
const heightmap = file("planet.png", 24, 12, relief);
const flags = { heightmap, elevationRange: "-11000,54535", blocks: "12", out: join(folder, "out.csv") };

test("it writes a row for each cell, the same from either layout", async () => {
  const out = join(folder, "planet.csv");
  const args = ["--heightmap", heightmap, "--elevation-range=-11000,54535", "--blocks", "12", "--out", out];
  expect(await launch(["climate", ...args]).finished).toMatchObject({ code: 0, stderr: "" });
  const [header, ...rows] = readFileSync(out, "utf8").trim().split("\r\n");
  expect(header).toMatch(/^lat,lon,t1,t2,.*,t12,p1,p2,.*,p12$/);
  expect(rows).toHaveLength(24 * 12);
  expect(rows[0]).toMatch(/^82\.5,-172\.5(,-?[\d.]+){24}$/);

  const tall = file("tall.png", 12, 24, (x, y) => relief(fromPaperTile(12, x, y).x, fromPaperTile(12, x, y).y));
  await climate({ ...flags, heightmap: tall, out: join(folder, "tall.csv") });
  expect(readFileSync(join(folder, "tall.csv"), "utf8")).toBe(readFileSync(out, "utf8"));
});

test.each([
  [8, 255],
  [16, 65_535],
] as const)("the range is that of black and white in %d bits, not of the file's own values", async (bits, white) => {
  const bytes = pngOf(
    gridOf(2, 1, (x) => ((x + 1) * white) / 5),
    { bits },
  );
  const { metres } = await readMetres({ bytes, name: "a.png", encoding: "auto" }, HEADLESS_MAP_LIMITS, -1000, 4000);
  expect([...metres]).toEqual([0, 1000]);
});

test.each([
  [{ elevationRange: undefined }, "needs the metres of black and of white"],
  [{ elevationRange: "9000,-11000" }, "must rise from black to white"],
  [{ elevationRange: "0," }, "must be two numbers"],
  [{ heightmap: file("square.png", 8, 8, relief) }, "twice as wide as it is high"],
  [{ out: join(folder, "missing", "out.csv") }, "Cannot write"],
  [{ out: heightmap }, "names the heightmap itself"],
  [{ tilt: "91" }, "from 0 to 90"],
  [{ blocks: "13" }, "must be even"],
])("bad input %# is refused", async (change, message) => {
  await expect(climate({ ...flags, ...change })).rejects.toThrow(message);
  expect(existsSync(flags.out)).toBe(false);
});
