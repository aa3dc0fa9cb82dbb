/** What Play asks for, made while somebody is still on the front page. Until it is taken, it neither runs nor is stored. */
import { DEFAULT_PRESET_NAME } from "../../shared/content/presets.ts";
import type { WorldRequest } from "../../shared/protocol/http.ts";
import { findPreset } from "../../shared/protocol/rules.ts";
import { newSeed } from "../keys.ts";
import { createInThread, type ReadyWorld } from "./founding.ts";
import type { HostSettings } from "./world-thread.ts";

export class SpareValley {
  readonly #settings: HostSettings;
  /** It resolves to null if it could not be made, and whoever wanted it then makes their own. */
  #spare: Promise<ReadyWorld | null> | null = null;
  #expiry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(settings: HostSettings) {
    this.#settings = settings;
  }

  /** Only while half of the threads would still be free. */
  prepare(): void {
    const { limits, threads } = this.#settings;
    if (this.#isClosed || 2 * (threads.size + 1) > limits.awakeWorlds) return;
    this.#spare ??= this.#make().catch(() => null);
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => void this.#discard(), limits.spareValleyMs).unref();
  }

  /** Null unless there is one, and the request leaves everything to chance. */
  async takeFor({ preset, rules, seed }: WorldRequest): Promise<ReadyWorld | null> {
    const isUsual = preset.name === DEFAULT_PRESET_NAME && seed === undefined && Object.keys(rules).length === 0;
    return isUsual ? this.#take() : null;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#discard();
  }

  async #make(): Promise<ReadyWorld> {
    const recipe = { preset: findPreset(DEFAULT_PRESET_NAME), rules: {}, seed: newSeed() };
    return createInThread({ recipe }, this.#settings);
  }

  async #take(): Promise<ReadyWorld | null> {
    const taken = this.#spare;
    this.#spare = null;
    clearTimeout(this.#expiry);
    const ready = await taken;
    return ready && this.#settings.threads.has(ready.thread) ? ready : null;
  }

  async #discard(): Promise<void> {
    (await this.#take())?.thread.stop();
  }
}
