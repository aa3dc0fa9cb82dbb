/** The world behind the front page: made when it is first wanted, never stored, and made afresh once a species is gone. */
import { DEFAULT_PRESET_NAME } from "../../shared/content/presets.ts";
import { SPECIES_KEYS } from "../../shared/content/species.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { Status, StatusRefusal } from "../status-refusal.ts";
import { foundWorld } from "./founding.ts";
import type { HostedWorld, WorldContext } from "./hosted-world.ts";

const REPLACED = new StatusRefusal(Status.gone, "This valley has been replaced by a new one.");

export class Backdrop {
  readonly #context: WorldContext;
  #current: HostedWorld | null = null;
  /** Whoever was watching the last one may go on watching it. */
  #previous: HostedWorld | null = null;
  #beingMade: Promise<HostedWorld> | null = null;
  #seed = 0;

  constructor(context: WorldContext) {
    this.#context = { ...context, store: null };
  }

  async forNewWatcher(): Promise<HostedWorld> {
    if (this.#previous?.audience.spectators === 0) this.#retirePrevious();
    if (this.#current && isThriving(this.#current)) return this.#current;
    this.#beingMade ??= this.#replace().finally(() => (this.#beingMade = null));
    return this.#beingMade;
  }

  async close(refusal: StatusRefusal): Promise<void> {
    await this.#beingMade?.catch(() => undefined);
    for (const world of [this.#previous, this.#current])
      await world?.close(refusal, { tell: false, checkpoint: false });
  }

  async #replace(): Promise<HostedWorld> {
    const preset = findPreset(DEFAULT_PRESET_NAME);
    const origin = { recipe: { preset, seed: ++this.#seed, rules: {} } };
    const { world } = await foundWorld({ origin, name: preset.title, visibility: "private" }, this.#context);
    this.#retirePrevious();
    this.#previous = this.#current;
    if (this.#previous?.audience.spectators === 0) this.#retirePrevious();
    this.#current = world;
    return world;
  }

  #retirePrevious(): void {
    void this.#previous?.close(REPLACED, { tell: true, checkpoint: false });
    this.#previous = null;
  }
}

function isThriving({ isOpen, record }: HostedWorld): boolean {
  return isOpen && SPECIES_KEYS.every((key) => record.counts[key] > 0 || record.rules[`start.${key}`] === 0);
}
