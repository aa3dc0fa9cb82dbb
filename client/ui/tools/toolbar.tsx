/** The tools, and above them what belongs to the one in hand: its size, and what Remove removes. */
import { Eraser, MousePointer2, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { TARGET_KEYS } from "../../../shared/content/powers.ts";
import { playSound } from "../../audio/sounds.ts";
import { TARGET_ICONS } from "../common/targets.ts";
import { capitalise, countOf, pluralOf } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { BRUSH_RADII_TILES, TOOLS, type Hand, type Tool } from "./hand.ts";
import { PondHint } from "./pond-hint.tsx";
import "./toolbar.css";

const TOOL_ICONS: Record<Tool, LucideIcon> = { inspect: MousePointer2, ...TARGET_ICONS, remove: Eraser };

export function Toolbar({ session }: SessionProps): VNode {
  const { hand } = session;
  const inHand = hand.tool.value;
  return (
    <section class="tools" aria-label="Tools">
      <div class="panel toolbar">
        {TOOLS.map((tool, index) => {
          const Icon = TOOL_ICONS[tool];
          return (
            <button
              key={tool}
              type="button"
              class="button bare tool"
              aria-pressed={tool === inHand}
              aria-keyshortcuts={String(index + 1)}
              title={`${purposeOf(tool)} (${index + 1})`}
              onClick={() => {
                hand.choose(tool);
                playSound("click");
              }}
            >
              <kbd aria-hidden="true" data-key={index + 1} />
              <Icon size={25} strokeWidth={1.9} />
              {capitalise(tool)}
            </button>
          );
        })}
      </div>
      {inHand !== "inspect" && (
        <div class="panel tool-options">
          {inHand === "remove" && <RemovalChoice hand={hand} />}
          <BrushSize hand={hand} />
        </div>
      )}
      <PondHint session={session} />
    </section>
  );
}

function purposeOf(tool: Tool): string {
  if (tool === "inspect") return "Click anything to learn about it";
  return tool === "remove" ? "Choose something to take away" : `Click or drag to add ${pluralOf(tool)}`;
}

function RemovalChoice({ hand }: { hand: Hand }): VNode {
  return (
    <div class="removal-choice" role="group" aria-label="What to take away">
      {TARGET_KEYS.map((target) => {
        const Icon = TARGET_ICONS[target];
        return (
          <button
            key={target}
            type="button"
            class="button"
            aria-label={`Remove ${pluralOf(target)}`}
            aria-pressed={target === hand.target.value}
            onClick={() => {
              hand.target.value = target;
              playSound("click");
            }}
          >
            <Icon size={16} />
            {pluralOf(target)}
          </button>
        );
      })}
    </div>
  );
}

function BrushSize({ hand }: { hand: Hand }): VNode {
  const width = countOf(2 * BRUSH_RADII_TILES[hand.size.value], "tile");
  return (
    <div class="brush-size" title="Smaller and larger: [ and ]">
      <label for="brush-size">Brush size</label>
      <input
        id="brush-size"
        type="range"
        min={0}
        max={BRUSH_RADII_TILES.length - 1}
        value={hand.size.value}
        aria-valuetext={`${width} across`}
        onInput={(event) => hand.resize(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{width}</span>
    </div>
  );
}
