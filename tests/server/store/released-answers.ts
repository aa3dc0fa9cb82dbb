/** What a server says of the worlds in a released data folder. Only what is stored: nothing that follows from the biology. */
import { parse } from "csv-parse/sync";
import { LOG_NAMES } from "../../../shared/content/logs.ts";
import type { TestServer } from "../../support/server-harness.ts";

export const OWNER = "the-owner-of-the-released-world";
export const FRIEND = "a-friend-with-a-key-of-their-own";

const ROUTES = [
  "",
  "/members",
  "/chronicle",
  "/timeline",
  "/annals",
  "/family?animal=1",
  "/whereabouts?species=rabbit",
];
/** Reading a world changes the times, a later engine can reach fewer moments, and an entry's `deed` is internal. */
const PASSING_FIELDS = ["usedAtMs", "seenAtMs", "reachable", "isReachable", "canBeStruck", "deed"];

export async function answersOf(server: TestServer) {
  async function text(path: string, key = OWNER): Promise<string> {
    const response = await server.ask(key, "GET", path);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.text();
  }
  const json = async (path: string, key?: string) =>
    JSON.parse(await text(path, key), (field, value) => (PASSING_FIELDS.includes(field) ? undefined : value));
  const listOf = async (key: string) =>
    (await json("api/me/worlds", key)).toSorted((one, other) => one.name.localeCompare(other.name, "en"));

  const answers = { owner: await listOf(OWNER), friend: await listOf(FRIEND) };
  for (const { id } of answers.owner) {
    const path = `api/worlds/${id}`;
    for (const route of ROUTES) answers[path + route] = await json(path + route);
    if (answers[path].challenge) answers[`${path}/challenge`] = await json(`${path}/challenge`);
    for (const log of LOG_NAMES.map((name) => `${path}/${name}.csv`))
      answers[log] = parse(await text(log), { bom: true, columns: true });
  }
  return answers;
}
