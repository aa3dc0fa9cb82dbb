/** The tools that the player's role allows, and stacked above them what belongs to the one in hand. */
import { useSignal } from "@preact/signals";
import { ChevronDown, Ellipsis } from "lucide-preact";
import type { VNode } from "preact";
import { playSound } from "../../audio/sounds.ts";
import { isSmallScreen } from "../common/small-screen.ts";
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
  const buttons = (tools: readonly Tool[], isSlim: boolean): VNode[] =>
    tools
      .filter((tool) => allowed.includes(tool))
      .map((tool) => <ToolButton key={tool} session={session} tool={tool} isSlim={isSlim} />);
  // On a phone the second row folds away, and Ping goes there to make room for the button that brings it back.
  const folds = isSmallScreen.value && allowed.some(isShaping);
  const main = allowed.filter((tool) => !isShaping(tool) && !(folds && tool === "ping"));
  const wantsMore = useSignal(false);
  const holdsOneOfMore = !main.includes(hand.tool.value);
  const showsMore = folds ? wantsMore.value || holdsOneOfMore : allowed.some(isShaping);
  const FoldIcon = showsMore ? ChevronDown : Ellipsis;

  function fold(): void {
    wantsMore.value = !showsMore;
    if (holdsOneOfMore) hand.choose("inspect");
  }

  return (
    <section class="tools" aria-label="Tools">
      <div class="panel toolbar" style={{ "--main-tools": main.length + Number(folds) }}>
        <div class="main-tools">
          {buttons(main, false)}
          {folds && (
            <button type="button" class="button bare tool" aria-expanded={showsMore} onClick={fold}>
              <FoldIcon size={25} strokeWidth={1.9} /> More
            </button>
          )}
          {denials.act !== null && <Watching session={session} />}
        </div>
        {showsMore && (
          <div class="shaping-tools">
            {SHAPING_GROUPS.map(({ name, tools }) => (
              <div key={name} role="group" aria-label={name}>
                {buttons(tools, true)}
              </div>
            ))}
            {folds && buttons(["ping"], true)}
          </div>
        )}
      </div>
      {budget && <BudgetBar session={session} budget={budget} />}
      <ToolOptions session={session} />
      <Prompt session={session} />
    </section>
  );
}

function ToolButton({ session: { hand, guide }, tool, isSlim }: SessionProps & { tool: Tool; isSlim: boolean }): VNode {
  const Icon = TOOL_ICONS[tool];
  const key = keyOf(tool);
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
