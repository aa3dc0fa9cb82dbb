/** What a world's timeline shows: its log as strokes, and the futures that it has left. */
import {
  MAX_FUTURE_STROKES,
  MAX_TIMELINE_STROKES,
  type Future,
  type Stroke,
  type Timeline,
} from "../../../shared/protocol/timeline.ts";
import { POWER_WORDS, pluralOf } from "../../../shared/protocol/words.ts";
import { futuresOf, holdsEntry, lineOf } from "../../store/branches.ts";
import type { LogEntry, WorldRecord } from "../../store/records.ts";
import { describeAct } from "../chronicle-deeds.ts";
import { tellRuleChanges } from "../chronicle-rules.ts";
import { Past, type Archive } from "./past.ts";

/** A brush that is held down dabs faster than this. */
const STROKE_PAUSE_MS = 600;

function toolOf({ deed }: LogEntry): string {
  return deed.type === "rules" ? Object.keys(deed.rules).join() : `${deed.act.power} ${deed.act.target}`;
}

/** Each is one player's dabs, in order. */
export function groupStrokes(log: readonly LogEntry[]): LogEntry[][] {
  const strokes: LogEntry[][] = [];
  const latest = new Map<string, LogEntry[]>();
  for (const entry of log) {
    const stroke = latest.get(entry.memberId);
    const last = stroke?.at(-1);
    const pauseMs = (entry.atMs ?? Infinity) - (last?.atMs ?? -Infinity);
    if (stroke && last && toolOf(last) === toolOf(entry) && pauseMs <= STROKE_PAUSE_MS) stroke.push(entry);
    else latest.set(entry.memberId, strokes[strokes.push([entry]) - 1]);
  }
  return strokes;
}

export function timelineOf(archive: Archive, branch?: number): Timeline {
  const past = new Past(archive, branch);
  const strokes = groupStrokes(past.log).slice(-MAX_TIMELINE_STROKES);
  return {
    branch: past.branch,
    isLive: past.isLive,
    tick: past.lastTick,
    reachable: past.reachable,
    strokes: strokes.map((dabs) => describeStroke(dabs, past)),
    futures: describeFutures(archive),
  };
}

function describeStroke(dabs: LogEntry[], past: Past): Stroke {
  const [first] = dabs;
  const { deed, tick: lastTick, changed = 0 } = dabs[dabs.length - 1];
  const count = dabs.reduce((sum, dab) => sum + (dab.changed ?? 0), 0);
  const act = deed.type === "rules" ? null : { power: deed.act.power, target: deed.act.target };
  const hasChangedNothing = act !== null && dabs.every((dab) => dab.changed === 0);
  const text =
    deed.type === "rules"
      ? describeRules(deed.rules, past.record)
      : count > 0
        ? describeAct({ ...deed.act, changed }, count)
        : `${POWER_WORDS[deed.act.power].done} ${hasChangedNothing ? "no " : ""}${pluralOf(deed.act.target)}`;
  const { serial: id, tick, memberId, name } = first;
  const reach = { isReachable: past.canReachBefore(first), canBeStruck: past.isLive && past.canStrike(first) };
  return { id, tick, lastTick, memberId, name, text, act, hasChangedNothing, ...reach };
}

export function describeRules(changes: Partial<WorldRecord["rules"]>, { rules }: WorldRecord): string {
  return tellRuleChanges(Object.entries(changes), { ...rules, ...changes });
}

/** Only those whose end is still stored. */
function describeFutures(archive: Archive): Future[] {
  const { record, checkpoints } = archive;
  const live = lineOf(record);
  const { firstExactCheckpoint = 0 } = record;
  const isStored = (wanted: number): boolean =>
    wanted >= firstExactCheckpoint && checkpoints.some(({ serial }) => serial === wanted);
  return futuresOf(record)
    .filter(({ end }) => isStored(end.checkpointSerial))
    .map(({ id, end: { tick, cause, name } }) => {
      const commonEnds = lineOf(record, id).flatMap((part) => {
        const common = live.find(({ branch }) => branch === part.branch);
        return common ? [Math.min(common.lastTick, part.lastTick)] : [];
      });
      const past = new Past(archive, id);
      const strokes = groupStrokes(past.log.filter(({ serial }) => !holdsEntry(live, serial)))
        .slice(-MAX_FUTURE_STROKES)
        .map((dabs) => describeStroke(dabs, past));
      return { branch: id, fromTick: commonEnds.at(-1) ?? 0, toTick: tick, cause, name, strokes };
    });
}
