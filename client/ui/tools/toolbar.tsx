/** The tools that the player's role allows, and stacked above them what belongs to the one in hand. */
import type { VNode } from "preact";
import { playSound } from "../../audio/sounds.ts";
import { capitalise } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { Prompt } from "./prompt.tsx";
import { purposeOf, TOOL_ICONS } from "./tool-looks.ts";
import { ToolOptions } from "./tool-options.tsx";
import { isShaping, keyOf, SHAPING_GROUPS, type Tool } from "./tools.ts";
import { BudgetBar, Watching } from "./visitor.tsx";
import "./toolbar.css";

export function Toolbar({ session }: SessionProps): VNode {
  const { hand, link } = session;
  const { denials, budget } = link.access.value;
  const allowed = hand.allowed.value;
  const buttons = (tools: readonly Tool[]): VNode[] =>
    tools
      .filter((tool) => allowed.includes(tool))
      .map((tool) => <ToolButton key={tool} session={session} tool={tool} />);
  const main = allowed.filter((tool) => !isShaping(tool));
  return (
    <section class="tools" aria-label="Tools">
      <div class="panel toolbar" style={{ "--main-tools": main.length }}>
        <div class="main-tools">
          {buttons(main)}
          {denials.act !== null && <Watching session={session} />}
        </div>
        {allowed.some(isShaping) && (
          <div class="shaping-tools">
            {SHAPING_GROUPS.map(({ name, tools }) => (
              <div key={name} role="group" aria-label={name}>
                {buttons(tools)}
              </div>
            ))}
          </div>
        )}
      </div>
      {budget && <BudgetBar session={session} budget={budget} />}
      <ToolOptions session={session} />
      <Prompt session={session} />
    </section>
  );
}

function ToolButton({ session: { hand, guide }, tool }: SessionProps & { tool: Tool }): VNode {
  const Icon = TOOL_ICONS[tool];
  const key = keyOf(tool);
  const isSlim = isShaping(tool);
  return (
    <button
      type="button"
      class={`button bare ${isSlim ? "slim-tool" : "tool"}`}
      aria-pressed={tool === hand.tool.value}
      aria-keyshortcuts={key}
      data-hinted={guide.control.value === tool}
      title={key ? `${purposeOf(tool)} (${key})` : purposeOf(tool)}
      onClick={() => {
        hand.choose(tool);
        playSound("click");
      }}
    >
      {!isSlim && <kbd aria-hidden="true" data-key={key} />}
      <Icon size={isSlim ? 16 : 25} strokeWidth={1.9} />
      {capitalise(tool)}
    </button>
  );
}
