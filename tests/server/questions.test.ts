import { expect, onTestFinished, test } from "vitest";
import { readAnnex } from "../../server/host/annex.ts";
import { tempFolder } from "../support/server.ts";
import { ADD_RABBITS, TestServer } from "../support/server-harness.ts";

test("annals, traits and families, the dead included, are the same after a restart", async () => {
  const { folder, remove } = tempFolder();
  const first = await TestServer.start({ dataFolder: folder });
  const world = await first.create();
  await first.act(world);
  await first.act(world, { ...ADD_RABBITS, power: "remove" });
  await first.act(world, { ...ADD_RABBITS, count: 2 });
  const readAll = (server: TestServer): Promise<any[]> =>
    Promise.all(
      ["annals", "family?animal=1", "traits?species=rabbit", "whereabouts?species=rabbit&gene=size"].map(
        async (route) => (await server.get(`api/worlds/${world.id}/${route}`)).json(),
      ),
    );
  const before = await readAll(first);
  await first.stop();
  const [annals, family, traits, whereabouts] = before;
  expect(annals.species.rabbit).toMatchObject({ count: [0, 2], gains: { added: [0, 5] }, losses: { removed: [0, 3] } });
  expect(family.members).toMatchObject([{ id: 1, fate: { loss: "removed" } }]);
  expect([traits.portraits[0].count, whereabouts.values.length]).toEqual([2, 2]);

  onTestFinished(remove);
  expect(await readAll(await TestServer.forThisTest({ dataFolder: folder }))).toEqual(before);
});

test("a bad question is refused with its cause, and too many at once are told to wait", async () => {
  const server = await TestServer.forThisTest({ limits: { questionBurst: 2, questionsPerSecond: 0.001 } });
  const { id } = await server.create();
  const refusalOf = async (route: string) => {
    const response = await server.get(`api/worlds/${id}/${route}`);
    return `${response.status} ${((await response.json()) as any).error}`;
  };
  expect(await refusalOf("traits?species=dragon")).toMatch(
    /^400 .*"species" must be one of rabbit, wolf.*not "dragon"/,
  );
  expect(await refusalOf("whereabouts?species=wolf&gene=wings")).toMatch(/^400 .*"gene" must be one of speed/);
  expect(await refusalOf("family")).toMatch(/^400 .*must be the id of an animal, but is missing/);
  expect(await refusalOf("family?animal=-1")).toMatch(/^400 .*must be the id of an animal/);
  expect(await refusalOf("family?animal=7")).toMatch(/^404 No such animal/);
  expect((await server.get(`api/worlds/${id}/annals`)).status).toBe(200);
  expect(await refusalOf("annals")).toMatch(/^429 Too many are reading/);
});

test("a checkpoint with no memoir can be read", () => {
  expect(readAnnex('{"chronicler":{},"commons":{}}').memoir).toBeNull();
});
