/** A past moment made ready to be a world of its own. */
import { MAX_WORLD_NAME_LENGTH } from "../../../shared/content/limits.ts";
import type { ChronicleEntry } from "../../../shared/protocol/chronicle.ts";
import { cleanName } from "../../../shared/protocol/names.ts";
import type { Moment } from "../../../shared/protocol/timeline.ts";
import { ChronicleBook } from "../chronicle-book.ts";
import { isToldOn, reportOf, TIMELESS_KINDS, untoldActs } from "../chronicle-lines.ts";
import type { Fork } from "../founding.ts";
import type { HostedWorld } from "../hosted-world.ts";
import { lineUpTo, Past, type Route } from "./past.ts";
import type { Rebuilt, Replays } from "./replays.ts";

const FORK_PREFIX = "Fork of ";

export function nameFork({ record: { settings } }: HostedWorld): string {
  const { name } = settings;
  return cleanName(name.startsWith(FORK_PREFIX) ? name : FORK_PREFIX + name, MAX_WORLD_NAME_LENGTH);
}

export async function prepareFork(
  source: HostedWorld,
  moment: Moment,
  replays: Replays,
  address: string,
): Promise<Fork> {
  const past = new Past(await replays.readArchive(source), moment.branch);
  const route = past.routeTo(moment);
  return forkOf(source, past, route, await replays.rebuild(source, past, route, address));
}

export async function forkOf(source: HostedWorld, past: Past, route: Route, rebuilt: Rebuilt): Promise<Fork> {
  const { thread } = rebuilt;
  const description = await thread.call("describe", null);
  const { name, visibility } = source.record.settings;
  return {
    thread,
    description,
    chronicle: storySoFar(source.chronicle.everything, past, route, rebuilt),
    forkOf: { id: source.id, name, tick: description.tick, wasPublic: visibility === "public" },
  };
}

/** What befell the land, and not its people or its storage. */
function storySoFar(chronicle: ChronicleEntry[], past: Past, { mark }: Route, { replay }: Rebuilt): ChronicleEntry[] {
  const line = lineUpTo(past.line, mark);
  const told = chronicle.filter((entry) => !TIMELESS_KINDS.includes(entry.kind) && isToldOn(line, entry));
  const book = new ChronicleBook(
    told.map(({ branch: _branch, logSerial: _logSerial, deed, ...entry }) => ({
      ...entry,
      ...(deed && { deed: { key: deed.key, count: deed.count, lastTick: deed.lastTick } }),
    })),
  );
  for (const { report } of untoldActs(line, chronicle, past.log)) book.addAct(report);
  for (const happening of replay.happenings) {
    const report = "entry" in happening && reportOf(happening.entry);
    if (report) book.addAct(report);
    else if ("note" in happening) book.add([happening.note]);
  }
  return [...book.entries];
}
