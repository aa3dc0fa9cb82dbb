/** The server's log: JSON lines on stderr. No header, body, address or name goes into it, so no key can. */
import { levels, pino, stdTimeFunctions } from "pino";

const wantedLevel = process.env.WILDMERE_LOG ?? "info";

export const log = pino(
  {
    level: wantedLevel === "silent" || Object.hasOwn(levels.values, wantedLevel) ? wantedLevel : "info",
    base: undefined,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  process.stderr,
);
