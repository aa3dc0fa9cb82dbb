/** One comparison, from fetching its world to its last run. Finished runs are kept, so it can be cancelled and extended. */
import { batch, signal } from "@preact/signals";
import { TICKS_PER_DAY } from "../../shared/content/time.ts";
import type { Census } from "../../shared/protocol/census.ts";
import { COMPARISON, SIDES, type Runs, type Side, type Standpoint } from "../../shared/protocol/comparison.ts";
import { readTrial, type TrialHead } from "../../shared/protocol/trial.ts";
import type { Player } from "./players.ts";

/** The stroke alone, or with all that was done since. The other side is the world left alone. */
export type Scope = "stroke" | "since";

export interface Aim {
  days: number;
  runs: number;
}

export interface Means {
  fetch(): Promise<Uint8Array>;
  hire(): Player;
  players: number;
}

interface Run {
  side: Side;
  luck: number;
  days: Census[];
  end: Standpoint;
}

export type Stage = { type: "preparing" | "running" | "done" | "cancelled" } | { type: "failed"; reason: string };

export class Comparison {
  readonly stage = signal<Stage>({ type: "preparing" });
  readonly aim = signal<Aim>({ days: COMPARISON.days, runs: COMPARISON.runs });
  /** Those that have ended at least once. */
  readonly runs = signal<Runs>({ with: [], without: [] });
  /** Of the days that this round has to play, from 0 to 1. */
  readonly progress = signal(0);
  /** Whether anything else was done after the stroke. */
  readonly hasSequel = signal(false);

  readonly #means: Means;
  readonly #scope: Scope;
  readonly #runs: Run[] = [];
  #opening: { head: TrialHead; start: Standpoint } | null = null;
  /** Empty between rounds. */
  #players: Player[] = [];

  constructor(means: Means, scope: Scope) {
    this.#means = means;
    this.#scope = scope;
  }

  /** Resolves when the round is done or has failed, and not if it is cancelled. */
  async pursue({ days, runs }: Aim = this.aim.peek()): Promise<void> {
    this.#dismiss();
    const players = (this.#players = Array.from({ length: this.#means.players }, () => this.#means.hire()));
    const aim = { days: Math.min(days, COMPARISON.mostDays), runs: Math.min(runs, COMPARISON.mostRuns) };
    batch(() => {
      this.aim.value = aim;
      this.progress.value = 0;
      this.stage.value = { type: this.#opening ? "running" : "preparing" };
    });
    const stage = await this.#play(aim, players).then(
      (): Stage => ({ type: "done" }),
      (error: unknown): Stage => ({ type: "failed", reason: error instanceof Error ? error.message : String(error) }),
    );
    if (players !== this.#players) return;
    this.#dismiss();
    this.stage.value = stage;
  }

  cancel(): void {
    if (this.#players.length > 0) this.stage.value = { type: "cancelled" };
    this.#dismiss();
  }

  #dismiss(): void {
    for (const player of this.#players) player.stop();
    this.#players = [];
  }

  async #play({ days, runs }: Aim, players: Player[]): Promise<void> {
    const { head, start } = (this.#opening ??= await this.#open(players[0]));
    this.hasSequel.value = head.since.length > head.stroke.length;
    this.stage.value = { type: "running" };
    // The sides take turns, so that the picture fills in evenly.
    while (this.#runs.length < SIDES.length * runs) {
      const luck = this.#runs.length;
      this.#runs.push({ side: SIDES[luck % SIDES.length], luck, days: [], end: start });
    }
    const playedBy = (run: Run): number => Math.max(0, run.days.length - 1);
    const waiting = this.#runs.filter((run) => playedBy(run) < days);
    const allDays = waiting.reduce((sum, run) => sum + days - playedBy(run), 0);
    const onDay = (): void => void (this.progress.value += 1 / allDays);
    await Promise.all(
      players.map(async (player) => {
        for (let run = waiting.shift(); run; run = waiting.shift()) await this.#playOn(run, days, head, player, onDay);
      }),
    );
  }

  async #open(player: Player): Promise<{ head: TrialHead; start: Standpoint }> {
    const { head, save } = readTrial(await this.#means.fetch());
    const leg = { start: { save, commons: head.commons }, deeds: head.leadUp, luck: null, lastTick: head.tick };
    const { end } = await player.play({ leg, rulesVersion: head.rulesVersion }, () => undefined);
    return { head, start: end };
  }

  async #playOn(run: Run, days: number, head: TrialHead, player: Player, onDay: () => void): Promise<void> {
    const isNew = run.days.length === 0;
    const playedTick = isNew ? -1 : head.tick + (run.days.length - 1) * TICKS_PER_DAY;
    const deeds = run.side === "with" ? head[this.#scope].filter(({ tick }) => tick > playedTick) : [];
    const leg = { start: run.end, deeds, luck: isNew ? run.luck : null, lastTick: head.tick + days * TICKS_PER_DAY };
    const result = await player.play({ leg, rulesVersion: head.rulesVersion }, onDay);
    Object.assign(run, { days: [...run.days, ...result.days.slice(isNew ? 0 : 1)], end: result.end });
    const ended = (side: Side): Census[][] =>
      this.#runs.filter((each) => each.side === side && each.days.length > 0).map((each) => each.days);
    this.runs.value = { with: ended("with"), without: ended("without") };
  }
}
