/** The world behind the front page: made when it is first wanted, and made afresh once a species has died out. */
import { DEFAULT_PRESET_NAME } from "../../shared/content/presets.ts";
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { HostedWorld } from "./hosted-world.ts";
import type { HostSettings } from "./world-thread.ts";

const REPLACED = "This valley has been replaced by a new one.";

export class Backdrop {
  readonly #settings: HostSettings;
  #current: HostedWorld | null = null;
  /** Whoever was watching the last one may go on watching it. */
  #previous: HostedWorld | null = null;
  #beingMade: Promise<HostedWorld> | null = null;
  #seed = 0;

  constructor(settings: HostSettings) {
    this.#settings = settings;
  }

  async forNewWatcher(): Promise<HostedWorld> {
    if (this.#previous?.occupants === 0) this.#previous.end(REPLACED);
    if (this.#current && isThriving(this.#current)) return this.#current;
    this.#beingMade ??= this.#replace().finally(() => (this.#beingMade = null));
    return this.#beingMade;
  }

  async close(reason: string): Promise<void> {
    await this.#beingMade?.catch(() => undefined);
    this.#previous?.end(reason);
    this.#current?.end(reason);
  }

  async #replace(): Promise<HostedWorld> {
    const preset = findPreset(DEFAULT_PRESET_NAME);
    const world = await HostedWorld.create(preset.title, { preset, seed: ++this.#seed, rules: {} }, this.#settings);
    this.#previous?.end(REPLACED);
    this.#previous = this.#current;
    if (this.#previous?.occupants === 0) this.#previous.end(REPLACED);
    this.#current = world;
    return world;
  }
}

function isThriving({ endReason, status }: HostedWorld): boolean {
  return endReason === null && SPECIES_KEYS.every((species) => status.counts[species] > 0);
}
