/** Passes a request or a socket on to the process that has its world, and vouches for the address that it came from. */
import { createHmac, timingSafeEqual } from "node:crypto";
import {
  Agent,
  request as send,
  type ClientRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from "node:http";
import { pipeline, type Duplex } from "node:stream";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import type { Peer } from "../store/postgres/leases.ts";

const HEADER = "wildmere-relay";
/** These are about one connection. Node frames a body anew as Transfer-Encoding says, so that one stays. */
const HOP_HEADERS = ["connection", "keep-alive", "upgrade", "expect", "te"];
/** Shorter than a server keeps an idle connection. */
const IDLE_MS = 60_000;

const MISDIRECTED = new StatusRefusal(Status.misdirected, "That request was meant for another process.");
const SILENT = new StatusRefusal(
  Status.unavailable,
  "This world's server is not answering. Another will take it over: try again in a moment.",
);

export class Relay {
  readonly #ownId: string;
  readonly #secret: string;
  readonly #agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
  /** With the id of the process at the far end. */
  readonly #open = new Map<ClientRequest | Duplex, string>();
  /** Those whose silence has been logged. */
  readonly #silent = new Set<string>();

  constructor(ownId: string, secret: string) {
    this.#ownId = ownId;
    this.#secret = secret;
  }

  /** The client's address, if another process has passed this request on. */
  senderOf({ headers }: IncomingMessage): string | undefined {
    if (headers[HEADER] === undefined) return undefined;
    const given = Buffer.from(String(headers[HEADER]));
    const [sender] = given.toString().split(" ");
    const expected = Buffer.from(this.#vouch(sender, this.#ownId));
    if (given.length === expected.length && timingSafeEqual(given, expected)) return sender;
    throw MISDIRECTED;
  }

  /** Rejects with a refusal if no answer begins. */
  forward(peer: Peer, sender: string, path: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
    metrics.relayed.inc({ kind: "request" });
    const headers = { ...endToEnd(request), [HEADER]: this.#vouch(sender, peer.id) };
    const onward = this.#track(send(peer.address, { method: request.method, path, headers, agent: this.#agent }), peer);
    return new Promise((resolve, reject) => {
      onward.on("error", (error) => {
        if (response.headersSent || response.destroyed) return resolve();
        this.#noteSilence(peer, error.message);
        request.unpipe(onward).resume();
        reject(SILENT);
      });
      onward.on("response", (answer) => {
        const status = answer.statusCode ?? Status.unavailable;
        if (status === Status.misdirected) return void onward.destroy(new Error("Another process has that address."));
        this.#silent.delete(peer.id);
        pipeline(answer, response.writeHead(status, endToEnd(answer)), () => resolve());
      });
      response.once("close", () => {
        if (response.writableFinished && onward.writableEnded) return;
        request.unpipe(onward).resume();
        onward.destroy();
      });
      if (request.destroyed) onward.destroy();
      else request.pipe(onward);
    });
  }

  /** A socket is passed on only once, so that a wrong address makes no loop. */
  mayTunnel({ headers }: IncomingMessage): boolean {
    return headers[HEADER] === undefined;
  }

  /** The seat already holds the client's address. */
  tunnel(peer: Peer, request: IncomingMessage, near: Duplex): void {
    metrics.relayed.inc({ kind: "socket" });
    const headers = { ...endToEnd(request), connection: "Upgrade", upgrade: "websocket", [HEADER]: "socket" };
    const onward = this.#track(send(peer.address, { path: request.url, headers, agent: false }), peer);
    onward.on("error", () => near.destroy()).on("response", () => near.destroy());
    near.once("close", () => onward.destroy());
    onward.on("upgrade", ({ rawHeaders }, far, head) => {
      const lines = rawHeaders.map((part, index) => part + (index % 2 === 0 ? ": " : "\r\n"));
      near.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
      near.write(head);
      this.#track(far.setNoDelay(), peer);
      pipeline(near, far, () => near.destroy());
      // What is still on its way to the client may say why its stay has ended.
      pipeline(far, near, () => far.destroy());
    });
    onward.end();
  }

  /** A process that has frozen, or whose machine has gone, closes nothing by itself. */
  cutAllBut(processIds: string[]): void {
    for (const [stream, id] of this.#open) if (!processIds.includes(id)) stream.destroy();
    for (const id of this.#silent) if (!processIds.includes(id)) this.#silent.delete(id);
  }

  close(): void {
    this.cutAllBut([]);
    this.#agent.destroy();
  }

  #vouch(sender: string, processId: string): string {
    return `${sender} ${createHmac("sha256", this.#secret).update(`${sender} ${processId}`).digest("hex")}`;
  }

  #track<Stream extends ClientRequest | Duplex>(stream: Stream, { id }: Peer): Stream {
    this.#open.set(stream, id);
    stream.once("close", () => this.#open.delete(stream));
    return stream;
  }

  #noteSilence({ id, address }: Peer, detail: string): void {
    metrics.relayFailures.inc();
    if (!this.#silent.has(id)) log.warn({ process: id, address, detail }, "A process does not answer at its address");
    this.#silent.add(id);
  }
}

function endToEnd({ headers }: IncomingMessage): OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.includes(name)));
}
