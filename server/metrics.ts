/** What /metrics reports. docs/hosting.md says which to watch. */
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";

export const metricsRegistry = new Registry();
collectDefaultMetrics({ register: metricsRegistry });

const SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

function named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
  return { name: `wildmere_${name}`, help, registers: [metricsRegistry] };
}

export const metrics = {
  worlds: new Gauge({ ...named("worlds", "Worlds, by state; the states overlap"), labelNames: ["state"] }),
  people: new Gauge({ ...named("people", "People in worlds"), labelNames: ["role"] }),
  storeBytes: new Gauge(named("store_bytes", "What the stored data takes up")),
  ticks: new Counter(named("ticks_total", "Ticks run, in all worlds")),
  acts: new Counter({ ...named("acts_total", "Acts sent"), labelNames: ["outcome"] }),
  responses: new Counter({ ...named("http_responses_total", "HTTP answers"), labelNames: ["status"] }),
  worldFaults: new Counter(named("world_faults_total", "Worlds that a fault has stopped")),
  damagedCheckpoints: new Counter(named("damaged_checkpoints_total", "Checkpoints set aside")),
  slowReaders: new Counter(named("slow_readers_dropped_total", "Sockets closed for falling too far behind")),
  serviceUp: new Gauge({ ...named("service_up", "Whether a shared service answers"), labelNames: ["service"] }),
  processes: new Gauge(named("processes", "Processes that share this one's database, itself included")),
  evictions: new Counter(named("evictions_total", "Silent processes whose worlds this one has freed")),
  leasesLost: new Counter(named("leases_lost_total", "Worlds closed because their leases were lost")),
  relayed: new Counter({ ...named("relayed_total", "Passed on to other processes"), labelNames: ["kind"] }),
  relayFailures: new Counter(named("relay_failures_total", "Requests that another process did not answer")),
  beatSeconds: new Histogram({ ...named("beat_seconds", "A world's ticks and packing, each beat"), buckets: SECONDS }),
  storeWriteSeconds: new Histogram({ ...named("store_write_seconds", "Each write of a world"), buckets: SECONDS }),
};

metrics.processes.set(1);
