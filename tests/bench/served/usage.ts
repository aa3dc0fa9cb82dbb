/** What a server with one world uses while it does something. */
import type { BenchServer } from "./bench-server.ts";
import { megabytes } from "./figures.ts";

export async function printUsage(server: BenchServer, label: string, work: () => Promise<unknown>): Promise<void> {
  const [before, startMs] = [await server.usage(), performance.now()];
  await work();
  const after = await server.usage();
  const tookMs = performance.now() - startMs;
  const share = (read: (usage: typeof after) => number): string =>
    `${((100 * (read(after) - read(before))) / tookMs).toFixed(1)}%`;
  const threads = `main thread ${share(({ main }) => main.cpuMs)}, world's ${share(({ world }) => world.cpuMs)}`;
  console.log(
    `  ${label}: ${share(({ cpuMs }) => cpuMs)} of a core (${threads}); ${megabytes(after.residentBytes)} MB resident`,
  );
}
