/** The tools that the player's role allows, and stacked above them what belongs to the one in hand. */
import { Eraser, MapPin, MousePointer2, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { playSound } from "../../audio/sounds.ts";
import { TARGET_ICONS } from "../common/targets.ts";
import { capitalise, pluralOf } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { TOOLS, type Hand, type Tool } from "./hand.ts";
import { Prompt } from "./prompt.tsx";
import { ToolOptions } from "./tool-options.tsx";
import { BudgetBar, Watching } from "./visitor.tsx";
import "./toolbar.css";

const TOOL_ICONS: Record<Tool, LucideIcon> = { inspect: MousePointer2, ...TARGET_ICONS, remove: Eraser, ping: MapPin };

export function Toolbar({ session }: SessionProps): VNode {
  const { hand, link } = session;
  const { denials, budget } = link.access.value;
  return (
    <section class="tools" aria-label="Tools">
      <div class="panel toolbar">
        {hand.allowed.value.map((tool) => (
          <ToolButton key={tool} hand={hand} tool={tool} />
        ))}
        {denials.act !== null && <Watching session={session} />}
      </div>
      {budget && <BudgetBar session={session} budget={budget} />}
      <ToolOptions hand={hand} />
      <Prompt session={session} />
    </section>
  );
}

function ToolButton({ hand, tool }: { hand: Hand; tool: Tool }): VNode {
  const Icon = TOOL_ICONS[tool];
  const key = String(TOOLS.indexOf(tool) + 1);
  return (
    <button
      type="button"
      class="button bare tool"
      aria-pressed={tool === hand.tool.value}
      aria-keyshortcuts={key}
      title={`${purposeOf(tool)} (${key})`}
      onClick={() => {
        hand.choose(tool);
        playSound("click");
      }}
    >
      <kbd aria-hidden="true" data-key={key} />
      <Icon size={25} strokeWidth={1.9} />
      {capitalise(tool)}
    </button>
  );
}

function purposeOf(tool: Tool): string {
  if (tool === "inspect") return "Click anything to learn about it";
  if (tool === "ping") return "Show everyone a place. Alt+click does it with any tool";
  return tool === "remove" ? "Choose something to take away" : `Click or drag to add ${pluralOf(tool)}`;
}
