/** The flags for many machines, and the sharing out of public worlds. tests/cluster/ has what needs a database. */
import { expect, test } from "vitest";
import { parseClusterFlags } from "../../server/cli/cluster-flags.ts";
import type { ServeFlags } from "../../server/cli/serve-options.ts";
import { chooseOrphans } from "../../server/cluster/adoption.ts";
import { hideCredentials } from "../../server/credentials.ts";
import { launch } from "../support/server.ts";

const database = "postgres://game:hunter2@127.0.0.1/game";
const parse = (flags: Partial<ServeFlags>) => parseClusterFlags({ data: "folder", ...flags } as ServeFlags);

test("good flags are taken, and without them a server stands alone", () => {
  expect(parse({})).toBeUndefined();
  expect(parse({ database: "postgresql://game@/game?host=/run/postgresql" })).toBeDefined();
  expect(parse({ database, redis: "rediss://:a%23b@[::1]:7000/2", advertise: "http://ten:81/", name: "a-1" })).toEqual({
    databaseUrl: database,
    redisUrl: "rediss://:a%23b@[::1]:7000/2",
    address: "http://ten:81",
    name: "a-1",
  });
});

test.for<[Partial<ServeFlags>, RegExp]>([
  [{ redis: "redis://:hunter2@host" }, /^--redis is for processes that share a database\. Add --database/],
  [{ name: "one" }, /^--name is for/],
  [{ data: database }, /^--data takes a folder/],
  [{ database: "" }, /^--database takes a URL/],
  [{ database: "mysql://game:hunter2@host/game" }, /^--database takes a URL/],
  [{ database: "postgres://game:12/hunter2@host/game" }, /%-escapes/],
  [{ database: "postgres://game:12?hunter2@host/game" }, /%-escapes/],
  [{ database: "postgres://game:12#hunter2@host/game" }, /%-escapes/],
  [{ database, redis: "host:6379" }, /^--redis takes a URL/],
  [{ database, redis: "redis://:hunter2%@host" }, /^--redis takes a URL/],
  [{ database, redis: "redis://host/first" }, /^--redis takes a URL/],
  [{ database, advertise: "10.0.0.5:2567" }, /^--advertise takes/],
  [{ database, advertise: "http://0.0.0.0:2567" }, /^--advertise takes/],
  [{ database, advertise: "http://host/game" }, /^--advertise takes/],
  [{ database, name: "a/b" }, /^--name takes up to 32/],
])("%j is refused, and its password is not repeated", ([flags, words]) => {
  expect(() => parse(flags)).toThrow(words);
  expect(() => parse(flags)).not.toThrow("hunter2");
});

test("a password is hidden wherever a URL holds it", () => {
  expect(hideCredentials("postgres://game:hun@te/r2@host:5432/game")).toBe("postgres://host:5432/game");
  expect(hideCredentials("postgres://host/game?ssl=1&password=hun@ter2")).toBe("postgres://host/game?ssl=1&password=…");
});

test("the command repeats no password from a misspelt flag, and takes no folder beside a database", async () => {
  const [misspelt, both] = await Promise.all([
    launch(["serve", `--databse=${database}`]).finished,
    launch(["serve", "--port", "0", "--data", "folder", "--database", "wrong"]).finished,
  ]);
  expect(misspelt).toMatchObject({ code: 2, stderr: expect.stringContaining("'--databse=postgres://127.0.0.1/game'") });
  expect(both).toMatchObject({ code: 2, stderr: expect.stringMatching(/--database.*cannot be used with.*--data /) });
});

test("a process takes its share of the public worlds that nobody has, and past that one at a time", () => {
  const worlds = (...holders: (string | null)[]) =>
    holders.map((processId, index) => ({ worldId: String(index), isServersOwn: false, processId }));
  expect(chooseOrphans(worlds(null, null, null), "me", 1)).toEqual(["0", "1", "2"]);
  expect(chooseOrphans(worlds("me", null, null, null, null, "other"), "me", 2)).toEqual(["1", "2"]);
  expect(chooseOrphans(worlds("me", "me", null, null), "me", 2)).toEqual(["2"]);
  expect(chooseOrphans(worlds("me", "other"), "me", 2)).toEqual([]);
});
