/** `wildmere serve`, through the built command. */
import { spawn } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { eventually, TestServer, ticksPass } from "../support/server-harness.ts";
import { follow, launch, linkOf, tempFolder } from "../support/server.ts";

function dataFolder(): string {
  const { folder, remove } = tempFolder();
  onTestFinished(remove);
  return folder;
}

async function expectBuiltPageAt(pageUrl: string): Promise<void> {
  const html = await (await fetch(pageUrl)).text();
  const base = new URL(/<base href="(.*?)"/.exec(html)![1], pageUrl);
  const script = await fetch(new URL(/<script[^>]* src="(\..*?)"/.exec(html)![1], base), { method: "HEAD" });
  expect(script.headers.get("Content-Type")).toContain("javascript");
  expect(script.headers.get("Cache-Control")).toContain("immutable");
}

test.each(["SIGINT", "SIGTERM"] as const)("it serves the game by default, and %s stops it cleanly", async (signal) => {
  vi.stubEnv("WILDMERE_LOG", "info");
  onTestFinished(() => void vi.unstubAllEnvs());
  const launched = launch(["--port", "0", "--data", dataFolder(), "--no-public-worlds"]);
  onTestFinished(() => void launched.child.kill());
  const server = new TestServer(new URL(await linkOf(launched)), async () => undefined);
  const link = await server.join((await server.create()).id);
  await ticksPass(link, 1);
  await expectBuiltPageAt(`${server.root.href}w/anything`);

  launched.child.kill(signal);
  const { code, stdout, stderr } = await launched.finished;
  expect(code).toBe(0);
  expect(stdout).toContain("--host 0.0.0.0");
  expect(stdout).toMatch(/operator's key.*: \w{32}\n/);
  expect(
    stderr
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line) as unknown),
  ).toMatchObject([
    { level: "info", msg: "A world was made", world: link.info.id },
    { level: "info", msg: expect.stringContaining("every world is saved") },
  ]);
  await eventually(() => expect(link.status.value.type).toBe("reconnecting"));
});

test.skipIf(process.platform === "win32")("killing `npm start` alone also stops the server", async () => {
  const npm = spawn("npm", ["start", "--", "--port", "0", "--data", dataFolder(), "--no-public-worlds"], {
    cwd: new URL("../..", import.meta.url),
  });
  const launched = follow(npm);
  const url = await linkOf(launched);
  npm.kill("SIGTERM");
  // Its output closes only when the server, which shares it, has gone too.
  await launched.finished;
  await expect(fetch(`${url}/healthz`)).rejects.toThrow("fetch failed");
});

test("a taken port, a bad port, limit or host each get one clear line", async () => {
  const { port } = (await TestServer.forThisTest()).root;
  const cases: [string[], string][] = [
    [["--port", port], `Port ${port} is already in use`],
    [["--port", "70000"], "--port must be a whole number from 0 to 65535"],
    [["--limit", "world=3"], "There is no limit .* The nearest is worlds"],
    [["--limit", "data-mb=0"], "data-mb must be at least 1"],
    // An address set aside for documentation. Binding to it fails without anything being sent.
    [["--port", "0", "--host", "203.0.113.7"], "is not an address of this machine"],
  ];
  const outcomes = await Promise.all(
    cases.map(([args]) => launch(["serve", "--data", dataFolder(), ...args]).finished),
  );
  outcomes.forEach(({ code, stderr }, index) => {
    expect(code).toBe(2);
    expect(stderr).toMatch(new RegExp(`^error: .*${cases[index][1]}.*\n$`));
  });
});
