/** What a release wrote must open in every later one. Never rewrite a file in released/: add a migration. */
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { STORE_FORMAT } from "../../../server/store/schema.ts";
import { countLife } from "../../../shared/sim/index.ts";
import { TestServer, ticksPass } from "../../support/server-harness.ts";
import { answersOf, OWNER } from "./released-answers.ts";
import { tempFolder } from "./samples.ts";

const FOLDER = join(import.meta.dirname, "released");

test("there is a data folder of every format, with what its server said of it", () => {
  expect(readdirSync(FOLDER)).toHaveLength(2 * STORE_FORMAT);
});

test("a data folder of format 1 opens whole, goes back to the future that it left, and plays on", async () => {
  const dataFolder = tempFolder();
  cpSync(join(FOLDER, "format-1"), dataFolder, { recursive: true });
  const server = await TestServer.forThisTest({ dataFolder });
  expect(server.operatorKey).toBe("");
  const then = JSON.parse(readFileSync(join(FOLDER, "format-1.json"), "utf8"));
  const { id, counts } = then.owner.find(({ name }) => name === "Format one 🐇");
  const path = `api/worlds/${id}`;
  expect((await server.get(`${path}/thumbnail`)).headers.get("Content-Type")).toBe("image/webp");
  expect(await answersOf(server)).toMatchObject(then);
  expect(countLife(await server.download(id))).toEqual(counts);

  expect((await server.ask(OWNER, "POST", `${path}/rewinds`, { branch: 0 })).status).toBe(200);
  expect(countLife(await server.download(id))).toEqual({ ...counts, fox: counts.fox + 3 });
  const link = await server.join(id, { key: OWNER });
  link.controlTime({ type: "resume" });
  await ticksPass(link, 2);
});
