/** The client's way to a world's past, its forks and its challenge. */
import type { CreatedWorld } from "../../shared/protocol/http.ts";
import type { Scorecard } from "../../shared/protocol/scorecard.ts";
import {
  numbersIn,
  type Branching,
  type ForkOrigin,
  type Moment,
  type Timeline,
} from "../../shared/protocol/timeline.ts";
import * as api from "./api.ts";
import { bestKeyFor, keyring, listHeldWorlds, ROOT, worldUrl } from "./index.ts";
import { openPastLink } from "./link.ts";
import type { WorldLink } from "./world-link.ts";

const MOMENT_FIELDS = ["branch", "day", "tick", "before", "without"];

export function momentUrl(id: string, moment: Moment): string {
  const given = Object.entries(moment).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `${worldUrl(id)}?${new URLSearchParams(given).toString()}`;
}

/** The part of an address's query that names a moment. */
export function momentQueryIn(search: string): string {
  return new URLSearchParams(
    [...new URLSearchParams(search)].filter(([name]) => MOMENT_FIELDS.includes(name)),
  ).toString();
}

/** The server checks the query, and says what is wrong with it. */
export function watchPast(id: string, query: string): Promise<WorldLink> {
  return openPastLink(ROOT, id, numbersIn(Object.fromEntries(new URLSearchParams(query))));
}

export function readTimeline(id: string, branch?: number): Promise<Timeline> {
  return api.requestAnswer(ROOT, id, "timeline", branch === undefined ? {} : { branch: String(branch) }, keyring.own);
}

export async function readForkOrigin(id: string): Promise<ForkOrigin | undefined> {
  return (await api.requestSummary(ROOT, id, await bestKeyFor(id))).forkOf;
}

export function readTrialOf(id: string, stroke: number, branch: number): Promise<Uint8Array> {
  return api.requestTrial(ROOT, id, stroke, branch);
}

export function forkWorld(id: string, moment: Moment): Promise<CreatedWorld> {
  return api.requestFork(ROOT, id, moment, keyring.own);
}

export async function changeBranch(id: string, moment: Moment): Promise<Branching> {
  return api.requestBranching(ROOT, id, moment, await bestKeyFor(id));
}

export async function isHostOf(id: string): Promise<boolean> {
  return (await listHeldWorlds()).some((world) => world.id === id && world.role === "host");
}

export function startChallenge(name: string): Promise<CreatedWorld> {
  return api.requestChallenge(ROOT, name, keyring.own);
}

export function readScorecard(id: string): Promise<Scorecard> {
  return api.requestAnswer(ROOT, id, "challenge");
}
