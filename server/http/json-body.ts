/** Reads a request's body, whatever type it claims to have: `curl -d` calls JSON a form. */
import express, { type Request, type Response } from "express";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuseIntricate } from "../payload-size.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";

const MEGABYTE = 1024 * 1024;

/** The limit also holds for a body that was sent compressed, once it is decompressed. */
export async function readBody(request: Request, response: Response, maxBytes: number): Promise<Uint8Array> {
  const size = maxBytes < MEGABYTE ? `${maxBytes} bytes` : `${maxBytes / MEGABYTE} MB`;
  const tooLarge = (): Error => new StatusRefusal(Status.tooLarge, `The body is too large: send at most ${size}.`);
  // Express would first wait for the whole of it.
  if (Number(request.get("Content-Length")) > maxBytes) throw tooLarge();
  const readBytes = express.raw({ type: () => true, limit: maxBytes });
  const error = await new Promise<unknown>((resolve) => readBytes(request, response, resolve));
  if (error instanceof Error) throw "status" in error && error.status === Status.tooLarge ? tooLarge() : error;
  return (request.body as Buffer | undefined) ?? new Uint8Array();
}

export async function readJsonBody(request: Request, response: Response, maxBytes: number): Promise<unknown> {
  return parseJsonBody(await readBody(request, response, maxBytes));
}

export function parseJsonBody(bytes: Uint8Array): unknown {
  // The decoder also drops a byte-order mark.
  const text = new TextDecoder().decode(bytes);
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
