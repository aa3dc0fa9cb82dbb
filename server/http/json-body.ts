/** Reads a request's body as JSON, whatever type it claims to have: `curl -d` calls it a form. */
import express, { type Request, type Response } from "express";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuseIntricate } from "../payload-size.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";

export async function readJsonBody(request: Request, response: Response, maxBytes: number): Promise<unknown> {
  const readBytes = express.raw({ type: () => true, limit: maxBytes });
  const error = await new Promise<unknown>((resolve) => readBytes(request, response, resolve));
  if (error instanceof Error) {
    const isTooLarge = "status" in error && error.status === Status.tooLarge;
    throw isTooLarge
      ? new StatusRefusal(Status.tooLarge, `The body is too large: send at most ${maxBytes} bytes.`)
      : error;
  }
  // The decoder also drops a byte-order mark.
  const text = new TextDecoder().decode(request.body as Buffer | undefined);
  const body = text.trim() === "" ? {} : parseJson(text);
  refuseIntricate(body);
  return body;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Refusal(`The body must be valid JSON, in UTF-8: ${(cause as SyntaxError).message}.`);
  }
}
