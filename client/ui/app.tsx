/** Shows the front page or a world, as the address says. */
import type { VNode } from "preact";
import { FrontPage } from "./front/front-page.tsx";
import { WorldPage } from "./play/world-page.tsx";
import { currentMoment, currentWorldId } from "./route.ts";

export function App(): VNode {
  const id = currentWorldId.value;
  const moment = currentMoment.value;
  return id === null ? <FrontPage /> : <WorldPage key={`${id}?${moment}`} id={id} moment={moment} />;
}
