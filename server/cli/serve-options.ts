/** The flags of `serve`, apart from its code, so that showing them loads no server. */
import { Option, type Command } from "commander";
import envPaths from "env-paths";
import type { ServerLimits } from "../limits.ts";
import { addLimit, describeLimits } from "./limit-flag.ts";
import { parseWholeNumber } from "./whole-number.ts";

const DEFAULT_PORT = 2567;
const MAX_PORT = 65_535;
const MAX_PROXY_HOPS = 10;

export interface ServeFlags {
  port: number;
  host: string;
  data: string;
  database?: string;
  redis?: string;
  advertise?: string;
  name?: string;
  publicWorlds: boolean;
  trustProxy: number;
  newOperatorKey?: boolean;
  limit?: Partial<ServerLimits>;
}

/** `folderName` names the default data folder, in the usual place for this user's data. */
export function addServeOptions(command: Command, folderName = "wildmere"): Command {
  const parsePort = (text: string): number => parseWholeNumber("--port", text, MAX_PORT);
  const parseHops = (text: string): number => parseWholeNumber("--trust-proxy", text, MAX_PROXY_HOPS);
  return command
    .option("--port <N>", "the port to listen on; 0 picks a free one", parsePort, DEFAULT_PORT)
    .option("--host <ADDRESS>", "the address to listen on; 0.0.0.0 lets other machines in", "127.0.0.1")
    .option("--data <DIR>", "the folder that worlds are kept in", envPaths(folderName, { suffix: "" }).data)
    .addOption(
      new Option("--database <URL>", "keep worlds in PostgreSQL, which any number of processes may share")
        .env("WILDMERE_DATABASE")
        .conflicts("data"),
    )
    .addOption(new Option("--redis <URL>", "the Redis that those processes share").env("WILDMERE_REDIS"))
    .option("--advertise <URL>", "where the other processes reach this one, if not at the address that it listens on")
    .option("--name <NAME>", "start the paths of this process's sockets with /NAME/, for a proxy to go by")
    .option("--no-public-worlds", "run none of the server's own public worlds")
    .option("--trust-proxy <N>", "how many reverse proxies stand in front, setting X-Forwarded-For", parseHops, 0)
    .option("--new-operator-key", "replace the operator's key, and print the new one")
    .option("--limit <NAME=VALUE>", "change a limit; may be repeated", addLimit)
    .addHelpText("after", () => `\n${describeLimits()}`);
}
