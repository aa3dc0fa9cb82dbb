/** Turns whatever went wrong with a request into a status and `{ error }`. */
import type { NextFunction, Request, RequestHandler, Response } from "express";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { storageRefusal } from "../host/storage-trouble.ts";
import { log } from "../log.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { isTrouble, StoreError } from "../store/store.ts";

const RETRY_AFTER_SECONDS = "2";

export function refuseUnknownRoute({ method, path }: Request): never {
  throw new StatusRefusal(Status.notFound, `There is no route ${method} ${quote(path)}. The API is under /api/worlds.`);
}

export function refuseMethodsBut(...allowed: string[]): RequestHandler {
  return ({ method }, response) => {
    response.set("Allow", allowed.join(", "));
    throw new StatusRefusal(Status.wrongMethod, `This route takes ${allowed.join(" or ")}, not ${method}.`);
  };
}

/** Express knows an error handler by its four parameters. */
export function answerError(error: unknown, _request: Request, response: Response, _next: NextFunction): void {
  const refusal = asRefusal(error);
  // An outage is logged once, as it begins.
  if (!refusal || (error instanceof StoreError && !isTrouble(error, "unreachable")))
    log.error({ err: error }, "A request failed");
  if (response.headersSent) {
    response.destroy();
    return;
  }
  if (refusal?.status === Status.tooMany || refusal?.status === Status.unavailable)
    response.set("Retry-After", RETRY_AFTER_SECONDS);
  if (refusal?.status === Status.noKey) response.set("WWW-Authenticate", "Bearer");
  response
    .status(refusal?.status ?? 500)
    .set("Cache-Control", "no-store")
    .type("json")
    .json({ error: refusal?.message ?? "The server hit a fault, which is in its log." });
}

function asRefusal(error: unknown): StatusRefusal | null {
  if (error instanceof StatusRefusal) return error;
  if (error instanceof StoreError) return storageRefusal(error, "That could not be done");
  if (error instanceof Refusal) return new StatusRefusal(Status.badRequest, error.message);
  // Express's own parts mark what is the sender's fault, such as a broken %-escape, with a status.
  if (!(error instanceof Error && "status" in error && typeof error.status === "number")) return null;
  return error.status < 500
    ? new StatusRefusal(error.status, `The request was not understood: ${error.message}.`)
    : null;
}
