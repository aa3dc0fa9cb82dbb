/** Whether one of the services that processes share is answering. A change is logged once, and shown in the metrics. */
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";

const TITLES = { database: "The database", redis: "Redis" };

export class Outage {
  isOn = false;
  readonly #service: keyof typeof TITLES;

  constructor(service: keyof typeof TITLES) {
    this.#service = service;
    metrics.serviceUp.set({ service }, 1);
  }

  /** Takes null after a success. */
  note(failure: string | null): void {
    if (this.isOn === (failure !== null)) return;
    this.isOn = failure !== null;
    metrics.serviceUp.set({ service: this.#service }, this.isOn ? 0 : 1);
    if (this.isOn) log.error({ detail: failure }, `${TITLES[this.#service]} is unavailable`);
    else log.info(`${TITLES[this.#service]} is available again`);
  }
}
