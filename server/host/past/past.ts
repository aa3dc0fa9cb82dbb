/** One line of a world's stored history: which of its moments can be reached, and from what. */
import type { WorldSize } from "../../../shared/protocol/chunks.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { describeTick, nearestReachable, type Moment, type TickSpan } from "../../../shared/protocol/timeline.ts";
import { RULES_VERSION } from "../../../shared/sim/index.ts";
import { Status, StatusRefusal } from "../../status-refusal.ts";
import {
  entryAfter,
  holderOf,
  holdsEntry,
  lineOf,
  liveBranchOf,
  stretchOfCheckpoint,
  type Stretch,
} from "../../store/branches.ts";
import type { CheckpointHeader, LogEntry, Mark, WorldRecord } from "../../store/records.ts";

/** How far a replay may run from an old checkpoint: 30 days of a valley, and less on more land. */
const REACH_TICK_TILES = 3600 * 320 * 320;
const LEAST_REACH_TICKS = 360;
const MOST_REACH_TICKS = 12_000;

export function reachOf({ width, height }: WorldSize): number {
  return Math.max(LEAST_REACH_TICKS, Math.min(MOST_REACH_TICKS, Math.floor(REACH_TICK_TILES / (width * height))));
}

/** What the store holds of a world, in any order. */
export interface Archive {
  record: WorldRecord;
  checkpoints: readonly CheckpointHeader[];
  log: readonly LogEntry[];
}

/** The way to a moment. */
export interface Route {
  checkpoint: CheckpointHeader;
  entries: LogEntry[];
  /** Where those lead. */
  mark: Mark;
  /** Past the mark, for a moment without some strokes: what is done again, what is not, and up to when. */
  detour: { memberId: string; name: string; entries: LogEntry[]; struck: number; tick: number } | null;
}

/** What follows exactly from one checkpoint. */
interface Span extends TickSpan {
  checkpoint: CheckpointHeader;
  entries: LogEntry[];
}

export class Past {
  readonly record: WorldRecord;
  readonly branch: number;
  readonly line: Stretch[];
  readonly lastTick: number;
  /** In order. */
  readonly log: LogEntry[];
  readonly #spans: Span[];
  /** The first entry after which none is missing, or is of another engine. */
  readonly #wholeFromSerial: number;

  constructor({ record, checkpoints, log }: Archive, branch: number = liveBranchOf(record).id) {
    const line = (this.line = lineOf(record, branch));
    if (line.length === 0) {
      throw new StatusRefusal(
        Status.notFound,
        `This world has no branch ${branch}. It may have been left too long ago.`,
      );
    }
    this.record = record;
    this.branch = branch;
    this.lastTick = this.isLive ? record.tick : line[line.length - 1].lastTick;
    this.log = log.filter(({ serial }) => holdsEntry(line, serial)).sort((one, other) => one.serial - other.serial);
    const { firstExactCheckpoint = 0, lastCheckpointSerial } = record;
    const usable = checkpoints
      .filter(({ serial }) => serial >= firstExactCheckpoint && serial <= lastCheckpointSerial)
      .filter((checkpoint) => stretchOfCheckpoint(line, checkpoint))
      .sort((one, other) => one.serial - other.serial);
    const serials = new Set(checkpoints.map(({ serial }) => serial));
    this.#spans = usable.map((each, index) => this.#spanOf(each, usable[index + 1], serials.has(each.serial + 1)));
    const lastBeforeBreak = this.log.findLast(({ serial }, index) => {
      const next = this.log.at(index + 1);
      return entryAfter(line, serial) !== (next?.serial ?? null) || (next && next.rulesVersion !== RULES_VERSION);
    });
    this.#wholeFromSerial = (lastBeforeBreak?.serial ?? 0) + 1;
  }

  get isLive(): boolean {
    return this.branch === liveBranchOf(this.record).id;
  }

  get reachable(): TickSpan[] {
    const joined: TickSpan[] = [];
    for (const { fromTick, toTick } of this.#spans) {
      const last = joined.at(-1);
      if (last && fromTick <= last.toTick + 1) last.toTick = toTick;
      else joined.push({ fromTick, toTick });
    }
    return joined;
  }

  canReachBefore({ serial }: LogEntry): boolean {
    return this.#spanBefore(serial) !== undefined;
  }

  canStrike(entry: LogEntry): boolean {
    const isRecent = this.lastTick - entry.tick <= reachOf(this.record.facts);
    return isRecent && this.canReachBefore(entry) && entry.serial >= this.#wholeFromSerial;
  }

  routeTo({ tick = this.lastTick, before, without }: Moment): Route {
    if (tick > this.lastTick) {
      throw new Refusal(`That moment has not come: ${describeTick(tick)} is after ${describeTick(this.lastTick)}.`);
    }
    if (without !== undefined) return this.#routeWithout(this.entryWith(without), tick);
    if (before !== undefined) return this.#routeBefore(this.entryWith(before));
    const span = this.#spans.findLast(({ fromTick, toTick }) => fromTick <= tick && tick <= toTick);
    if (!span) throw this.#outOfReach(tick);
    return this.#route(span, tick, Infinity);
  }

  entryWith(serial: number): LogEntry {
    const entry = this.log.find((each) => each.serial === serial);
    if (entry) return entry;
    throw new StatusRefusal(
      Status.notFound,
      `There is no stroke ${serial} on this branch. Take one from its timeline.`,
    );
  }

  #routeBefore({ serial, tick }: LogEntry): Route {
    const span = this.#spanBefore(serial);
    if (!span) throw this.#outOfReach(tick);
    return this.#route(span, tick, serial);
  }

  #routeWithout(first: LogEntry, tick: number): Route {
    const route = this.#routeBefore(first);
    if (tick < first.tick) throw new Refusal(`That stroke came after ${describeTick(tick)}. Give a later moment.`);
    if (!this.canStrike(first)) {
      const since = describeTick(Math.max(0, this.lastTick - reachOf(this.record.facts)));
      throw new StatusRefusal(Status.gone, `That is too long ago to strike out. Choose a stroke since ${since}.`);
    }
    const later = this.log.filter((entry) => entry.serial >= first.serial && entry.tick <= tick);
    const entries = later.filter(({ memberId }) => memberId !== first.memberId);
    const { memberId, name } = first;
    return { ...route, detour: { memberId, name, entries, struck: later.length - entries.length, tick } };
  }

  #route(span: Span, tick: number, beforeSerial: number): Route {
    const { checkpoint } = span;
    const entries = span.entries.filter((entry) => entry.tick <= tick && entry.serial < beforeSerial);
    const owner = this.line.findLast((part) => part.firstTick <= tick && part.afterLogSerial < beforeSerial);
    const { branch, afterLogSerial } = owner ?? this.line[0];
    const logSerial = Math.max(afterLogSerial, entries.at(-1)?.serial ?? checkpoint.logSerial);
    const mark = { branch, tick, logSerial };
    if (holderOf(this.record, mark)) return { checkpoint, entries, mark, detour: null };
    throw new StatusRefusal(Status.gone, "That moment is in a future that was left too long ago, and is gone.");
  }

  #spanBefore(serial: number): Span | undefined {
    const span = this.#spans.findLast(({ checkpoint }) => checkpoint.logSerial < serial);
    return serial <= (span?.entries.at(-1)?.serial ?? 0) ? span : undefined;
  }

  #spanOf(checkpoint: CheckpointHeader, next: CheckpointHeader | undefined, hasSuccessor: boolean): Span {
    const fromTick = checkpoint.tick;
    if (checkpoint.rulesVersion !== RULES_VERSION) return { checkpoint, entries: [], fromTick, toTick: fromTick };
    // Where none has been thinned out, checkpoints are close enough by themselves.
    const owner = stretchOfCheckpoint(this.line, checkpoint);
    const isUnthinned = hasSuccessor
      ? checkpoint.serial !== owner?.lastCheckpointSerial
      : !next && owner?.lastTick === Infinity;
    const denseToTick = isUnthinned && owner ? owner.lastTick : 0;
    const { entries, isWhole } = this.#unbrokenAfter(checkpoint.logSerial, next?.logSerial);
    const toTick = Math.min(
      next?.tick ?? this.lastTick,
      Math.max(denseToTick, fromTick + reachOf(this.record.facts)),
      isWhole ? Infinity : (entries.at(-1)?.tick ?? fromTick),
    );
    return { checkpoint, entries: entries.filter(({ tick }) => tick <= toTick), fromTick, toTick };
  }

  /** The entries that follow one, up to any that is missing or is of another engine. */
  #unbrokenAfter(serial: number, lastSerial: number = Infinity): { entries: LogEntry[]; isWhole: boolean } {
    const entries: LogEntry[] = [];
    let wanted = entryAfter(this.line, serial);
    for (let at = this.log.findIndex((entry) => entry.serial > serial); wanted !== null && wanted <= lastSerial; at++) {
      const entry: LogEntry | undefined = this.log[at];
      if (entry?.serial !== wanted || entry.rulesVersion !== RULES_VERSION) return { entries, isWhole: false };
      entries.push(entry);
      wanted = entryAfter(this.line, wanted);
    }
    return { entries, isWhole: true };
  }

  #outOfReach(tick: number): StatusRefusal {
    const nearest = nearestReachable(this.reachable, tick);
    const advice =
      nearest === undefined ? "" : ` The nearest that is kept is tick ${nearest}, on ${describeTick(nearest)}.`;
    return new StatusRefusal(Status.gone, `That moment of ${describeTick(tick)} is not kept.${advice}`);
  }
}

/** The line as it was at one of its moments. */
export function lineUpTo(line: readonly Stretch[], { branch, tick, logSerial }: Mark): Stretch[] {
  return line
    .filter((part) => part.branch <= branch)
    .map((part) => (part.branch === branch ? { ...part, lastTick: tick, lastLogSerial: logSerial } : part));
}
