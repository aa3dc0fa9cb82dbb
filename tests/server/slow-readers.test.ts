/** A reader that falls behind is skipped, and then dropped. The socket's backlog is faked, as the kernel hides megabytes. */
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { WorldKeeper } from "../../server/host/world-keeper.ts";
import { SERVER_LIMITS } from "../../server/limits.ts";
import { ALL_FOUR_CHUNKS, animalsSeenBy, refusalOf, TestServer, ticksPass, until } from "../support/server-harness.ts";

test("a slow reader keeps its last picture, catches up, and is dropped when far behind", async () => {
  const server = await TestServer.forThisTest();
  const world = await server.create();
  const link = await server.join(world.id);
  link.viewChunks(ALL_FOUR_CHUNKS);
  await until(() => link.chunks.size === 4);
  const backlog = vi.spyOn(WebSocket.prototype, "bufferedAmount", "get");
  onTestFinished(() => backlog.mockRestore());

  backlog.mockReturnValue(SERVER_LIMITS.skipReaderBytes + 1);
  await ticksPass(link, 2);
  await server.act(world);
  await until(() => link.counts.value.rabbit === 3);
  expect(link.chunks.size).toBe(4);
  expect(animalsSeenBy(link)).toEqual([]);

  backlog.mockReturnValue(0);
  await until(() => animalsSeenBy(link).length === 3);

  backlog.mockReturnValueOnce(SERVER_LIMITS.dropReaderBytes + 1);
  await until(() => link.status.value.type === "reconnecting");
  await until(() => link.status.value.type === "connected");
});

test("saves that are not read are not piled up: each holds a place until its reader goes", async () => {
  const server = await TestServer.forThisTest({ limits: { downloadsAtOnce: 2 } });
  const path = `api/worlds/${(await server.create()).id}/save`;
  const download = vi.spyOn(WorldKeeper.prototype, "download").mockResolvedValueOnce(new Uint8Array(32 * 1024 * 1024));
  onTestFinished(() => download.mockRestore());

  const [unread] = (await once(get(new URL(path, server.root)), "response")) as [IncomingMessage];
  expect(await refusalOf(server.get(path))).toMatch(/^429 Other files are still being downloaded/);
  unread.destroy();
  await until(async () => (await server.get(path)).ok);
});
