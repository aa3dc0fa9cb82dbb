/** Checks the flags for many machines. A message never repeats one of their URLs, which may hold a password. */
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { hideCredentials } from "../credentials.ts";
import type { ServerOptions } from "../server.ts";
import type { ServeFlags } from "./serve-options.ts";

const ESCAPING = "Write a password's punctuation as %-escapes, such as %23 for #";

/** Gives nothing for a server that stands alone. */
export function parseClusterFlags(flags: ServeFlags): ServerOptions["cluster"] {
  const { data, database, redis, advertise, name } = flags;
  if (/^(postgres(ql)?|rediss?):\/\//.test(data))
    throw new Refusal("--data takes a folder. For a URL, use --database or --redis.");
  if (database === undefined) {
    const stray = Object.entries({ redis, advertise, name }).find(([, value]) => value !== undefined)?.[0];
    if (stray === undefined) return undefined;
    throw new Refusal(
      `--${stray} is for processes that share a database. Add --database postgres://…, or leave it out.`,
    );
  }
  // A socket's folder may stand in the query in place of a host.
  if (!readUrl(database.replace("@/", "@host/"), /^postgres(ql)?:$/)) {
    throw new Refusal(`--database takes a URL such as postgres://USER:PASSWORD@HOST:5432/NAME. ${ESCAPING}.`);
  }
  const redisUrl = redis === undefined ? undefined : readUrl(redis, /^rediss?:$/);
  if (redis !== undefined && !(redisUrl?.hostname && /^(\/\d*)?$/.test(redisUrl.pathname + redisUrl.search))) {
    throw new Refusal(`--redis takes a URL such as redis://:PASSWORD@HOST:6379/0, or rediss://… for TLS. ${ESCAPING}.`);
  }
  if (name !== undefined && !/^[\w-]{1,32}$/.test(name)) {
    throw new Refusal(`--name takes up to 32 letters, digits, - and _, not ${quote(hideCredentials(name))}.`);
  }
  return {
    databaseUrl: database,
    redisUrl: redis,
    address: advertise === undefined ? undefined : parseOrigin(advertise),
    name,
  };
}

function readUrl(text: string, protocols: RegExp): URL | undefined {
  try {
    const url = new URL(text);
    decodeURIComponent(url.username + url.password);
    // An @ further on is the end of a password that a /, a ? or a # has cut short.
    const isWhole = text.includes("://") && url.hash === "" && !/^[^=]*@/.test(url.pathname + url.search);
    return protocols.test(url.protocol) && isWhole ? url : undefined;
  } catch {
    return undefined;
  }
}

function parseOrigin(text: string): string {
  const url = readUrl(text, /^http:$/);
  if (url && url.href === `${url.origin}/` && !["0.0.0.0", "[::]"].includes(url.hostname)) return url.origin;
  throw new Refusal(
    "--advertise takes the address at which other processes reach this one, as in http://10.0.0.5:2567.",
  );
}
