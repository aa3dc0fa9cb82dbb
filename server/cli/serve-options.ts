/** The flags of `serve`, apart from its code, so that showing them loads no server. */
import type { Command } from "commander";
import { parseWholeNumber } from "./whole-number.ts";

const DEFAULT_PORT = 2567;
const MAX_PORT = 65_535;

export interface ServeFlags {
  port: number;
  host: string;
  data?: string;
}

export function addServeOptions(command: Command): Command {
  const parsePort = (text: string): number => parseWholeNumber("--port", text, MAX_PORT);
  return command
    .option("--port <N>", "the port to listen on; 0 picks a free one", parsePort, DEFAULT_PORT)
    .option("--host <ADDRESS>", "the address to listen on; 0.0.0.0 lets other machines in", "127.0.0.1")
    .option("--data <DIR>", "accepted, but worlds are not stored yet: they live in memory and end with the server")
    .option("--no-public-worlds", "accepted, but the server starts no public worlds of its own yet");
}
