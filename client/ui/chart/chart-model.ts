/** The chart's state: what it shows, what has happened since the last census, and where the player points. */
import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { SPECIES_KEYS, type SpeciesKey } from "../../../shared/content/species.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { genesUnder } from "../../../shared/protocol/trait-words.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { speciesHad } from "../common/residents.ts";
import { steady } from "../common/steady.ts";
import { stopAll } from "../common/stop-all.ts";
import { withAct, type ActMark } from "./act-marks.ts";
import { populationData, traitData, withSample, type ChartData, type Sample } from "./lanes.ts";

export type ChartMode = "population" | "traits";

const SAMPLE_EVERY_MS = 300;

export class ChartModel {
  readonly mode: Signal<ChartMode> = signal("population");
  readonly marks: Signal<readonly ActMark[]> = signal([]);
  /** The index in `data.days` under the pointer. */
  readonly pointedAt: Signal<number | null> = signal(null);
  /** Those that the world has had, and the one of them whose traits are shown. */
  readonly species: ReadonlySignal<SpeciesKey[]>;
  readonly shownSpecies: ReadonlySignal<SpeciesKey>;
  readonly chosenSpecies: Signal<SpeciesKey | null> = signal(null);
  readonly data: ReadonlySignal<ChartData>;
  /** Changes whenever a line comes or goes. */
  readonly layout: ReadonlySignal<string> = computed(() =>
    this.data.value.lanes.map(({ lines }) => lines.map(({ subject }) => subject).join()).join(";"),
  );
  readonly link: WorldLink;
  /** History is copied here with each sample, so that even the fastest world redraws only at the sampling rate. */
  readonly #seen: Signal<{ history: WorldLink["history"]["value"]; samples: readonly Sample[] }>;
  /** One that came and went between two censuses keeps its lane. */
  readonly #glimpsed = new Set<SpeciesKey>();

  constructor(link: WorldLink) {
    this.link = link;
    this.#seen = signal({ history: link.history.peek(), samples: [this.#now()] });
    const history = computed(() => this.#seen.value.history);
    this.species = steady(() => speciesHad(history.value, []));
    this.shownSpecies = computed(() => this.chosenSpecies.value ?? this.species.value.at(0) ?? SPECIES_KEYS[0]);
    this.data = computed(() =>
      this.mode.value === "traits"
        ? traitData(history.value, genesUnder(link.rules.value), this.shownSpecies.value)
        : populationData(history.value, this.#seen.value.samples, [...this.#glimpsed], link.rules.value.flora),
    );
  }

  /** Returns a function that stops it. */
  record(): () => void {
    const timer = setInterval(() => this.#sample(), SAMPLE_EVERY_MS);
    return stopAll(
      () => clearInterval(timer),
      this.link.on("act", (act) => (this.marks.value = withAct(this.marks.value, act, Date.now()))),
      this.link.on("branch", () => {
        this.marks.value = [];
        this.#glimpsed.clear();
        this.#seen.value = { history: this.link.history.peek(), samples: [this.#now()] };
      }),
    );
  }

  #sample(): void {
    const seen = this.#seen.peek();
    const [last, now] = [seen.samples[seen.samples.length - 1], this.#now()];
    const history = this.link.history.peek();
    if (last.day === now.day && last.counts === now.counts && history === seen.history) return;
    for (const species of speciesHad([], [last.counts])) this.#glimpsed.add(species);
    this.#seen.value = { history, samples: withSample(seen.samples, now) };
  }

  #now(): Sample {
    return { day: this.link.clock.peek().tick / TICKS_PER_DAY, counts: this.link.counts.peek() };
  }
}
