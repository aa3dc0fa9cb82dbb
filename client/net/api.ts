/** Requests to the server's HTTP routes. Every failure is an error whose message is fit to show. */
import type { CreatedWorld } from "../../shared/protocol/http.ts";

/** Long enough for a busy server to make the largest world. */
const REQUEST_TIMEOUT_MS = 90_000;
const TOO_MANY_REQUESTS = 429;

export interface NewWorld {
  preset: string;
  seed?: number;
  name?: string;
  rules?: Record<string, unknown>;
}

/** The server has said no, and would say so again. Any other failure may pass. */
export class FinalRefusal extends Error {
  override readonly name = "FinalRefusal";
}

export function requestWorld(root: URL, request: NewWorld): Promise<CreatedWorld> {
  return post(new URL("api/worlds", root), request);
}

export async function post<Answer>(url: URL, body: object): Promise<Answer> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new Error("The server cannot be reached. Check that it is running and that you are online.", { cause });
  });
  const answer = (await response.json().catch(() => null)) as { error?: unknown } | null;
  if (response.ok && answer) return answer as Answer;
  // An answer in any other shape comes from a proxy, not from the game.
  if (typeof answer?.error !== "string") throw new Error(`The server is not answering (status ${response.status}).`);
  const isFinal = response.status < 500 && response.status !== TOO_MANY_REQUESTS;
  throw isFinal ? new FinalRefusal(answer.error) : new Error(answer.error);
}
