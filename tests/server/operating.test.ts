/** What an operator relies on: headers, metrics, the operator's key, and room for a classroom behind one address. */
import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { keyFor, refusalOf, restartableServer, SMALL_BLANK, TestServer } from "../support/server-harness.ts";

test("every answer has security headers, and another site's page cannot make a world", async () => {
  const server = await TestServer.forThisTest();
  for (const path of ["", "w/anything", "api/worlds", "nowhere"]) {
    const { headers } = await server.get(path);
    expect(headers.get("Content-Security-Policy")).toMatch(
      /^default-src 'self';(?!.*(script-src|upgrade-insecure)).*frame-ancestors 'self'/,
    );
    expect(Object.fromEntries(headers)).toMatchObject({
      "x-content-type-options": "nosniff",
      "referrer-policy": "same-origin",
    });
    expect(headers.has("X-Powered-By")).toBe(false);
  }
  expect(await refusalOf(server.post("api/worlds", SMALL_BLANK, { "Sec-Fetch-Site": "cross-site" }))).toMatch(
    /^403 Pages on other sites/,
  );
  for (const Origin of ["http://elsewhere.example", "null"]) {
    expect(await refusalOf(server.post("api/worlds", SMALL_BLANK, { Origin }))).toMatch(/^403 Pages on other sites/);
  }
  expect((await server.post("api/worlds", SMALL_BLANK, { Origin: "http://127.0.0.1:8080" })).status).toBe(201);
  expect((await server.get("w/anything", { headers: { "Sec-Fetch-Site": "cross-site" } })).status).toBe(200);
});

test("thirty people behind one address join at once, and the metrics count them without naming anything", async () => {
  const server = await TestServer.forThisTest();
  const world = await server.create();
  await Promise.all(Array.from({ length: 30 }, (_, pupil) => server.join(world.id, { key: keyFor(`pupil${pupil}`) })));
  await server.act(world);

  const response = await server.get("metrics");
  const text = await response.text();
  expect(response.headers.get("Content-Type")).toMatch(/^text\/plain.*version=0\.0\.4/);
  expect(text).toContain('wildmere_people{role="players"} 30\n');
  expect(text).toContain('wildmere_worlds{state="running"} 1\n');
  expect(text).toMatch(/^wildmere_acts_total\{outcome="applied"\} [1-9]/m);
  expect(text).toMatch(/^process_resident_memory_bytes \d+/m);
  expect(text).not.toContain(world.id);
  expect(await (await server.get("healthz")).json()).toEqual({ status: "ok" });

  const downloads = Array.from({ length: 30 }, () => server.get(`api/worlds/${world.id}/overview.csv`));
  expect((await Promise.all(downloads)).map(({ status }) => status)).toEqual(Array(30).fill(200));
});

test("somebody who is refused between their reservation and their socket leaves no stack in the log", async () => {
  const server = await TestServer.forThisTest({ limits: { playersPerWorld: 1 } });
  const { id } = await server.create();
  const printed = [vi.spyOn(console, "error"), vi.spyOn(process.stderr, "write")];
  vi.spyOn(console, "warn").mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  const seat = await (await server.post(`matchmake/joinById/${id}`, {})).json();
  await server.join(id);
  await expect(new Client(server.root.href).consumeSeatReservation(seat)).rejects.toThrow(/full, with 1 players/);
  expect(printed.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test("a flood of requests is refused, and the health check is not", async () => {
  const server = await TestServer.forThisTest({ limits: { requestBurst: 2, requestsPerSecond: 0 } });
  await Promise.all([server.get("api/worlds"), server.get("api/worlds")]);
  const refused = await server.get("api/worlds");
  expect(refused.headers.get("Retry-After")).toBe("2");
  expect(await refusalOf(refused)).toMatch(/^429 Too many requests from this address/);
  expect((await server.get("healthz")).status).toBe(200);
});

test("the operator's key is made once, lasts, and can be replaced", async () => {
  const { first, restart } = await restartableServer();
  const { id } = await first.create();
  const rename = async (server: TestServer, key: string) =>
    (await server.ask(key, "PATCH", `api/worlds/${id}`, { name: "Ours" })).status;
  expect(await rename(await restart(), first.operatorKey)).toBe(200);
  const renewed = await restart({ newOperatorKey: true });
  expect([await rename(renewed, first.operatorKey), await rename(renewed, renewed.operatorKey)]).toEqual([403, 200]);
});
