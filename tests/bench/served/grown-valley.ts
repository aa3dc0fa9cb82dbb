/** The valley that the benches play. */
import type { WorldLink } from "../../../client/net/world-link.ts";
import { TICKS_PER_DAY } from "../../../shared/content/time.ts";
import { patchesUntil, type BenchServer } from "./bench-server.ts";
import { busiestPlace, USUAL_ZOOM, viewsOf } from "./views.ts";

/** By then the engine is compiled, and the logs hold all the days that they keep, so checkpoints are of their usual size. */
const GROWN_DAY = 30;

export function viewBusiestPlace(link: WorldLink): number[] {
  const view = viewsOf(link)(busiestPlace(link), USUAL_ZOOM);
  link.viewChunks(view);
  return view;
}

/** Its host is watching it at 1x. */
export async function hostGrownValley(server: BenchServer): Promise<WorldLink> {
  const host = await server.host({ preset: "valley", seed: 1, rules: {} });
  viewBusiestPlace(host);
  host.controlTime({ type: "speed", speed: "fastest" });
  await patchesUntil(host, () => host.clock.value.tick >= GROWN_DAY * TICKS_PER_DAY);
  host.controlTime({ type: "speed", speed: 1 });
  await patchesUntil(host, () => host.clock.value.speed === 1);
  return host;
}
