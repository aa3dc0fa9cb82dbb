/** What somebody's brush would do, beside their name. */
import type { VNode } from "preact";
import { POWER_WORDS } from "../../../shared/protocol/words.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { useSteady } from "../common/steady.ts";
import { pluralOf } from "../common/words.ts";

export function InHand({ link, playerId }: { link: WorldLink; playerId: string }): VNode | null {
  const doing = useSteady(() => {
    const brush = link.players.value.find(({ id }) => id === playerId)?.cursor?.brush;
    return brush ? `${POWER_WORDS[brush.power].doing} ${pluralOf(brush.target)}` : null;
  });
  return doing === null ? null : <span class="quiet">{doing}</span>;
}
