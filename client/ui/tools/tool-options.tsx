/** What belongs to the brush in hand: its size, what it does, what Plant sows and what Remove removes. */
import type { VNode } from "preact";
import { playSound } from "../../audio/sounds.ts";
import { TARGET_ICONS } from "../common/targets.ts";
import { countOf, pluralOf } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { BRUSH_RADII_TILES, type Hand } from "./hand.ts";
import { SeedChoice } from "./seed-choice.tsx";
import { purposeOf } from "./tool-looks.ts";
import { isShaping } from "./tools.ts";

export function ToolOptions({ session }: SessionProps): VNode | null {
  const { hand, link } = session;
  const brush = hand.brush.value;
  const tool = hand.tool.value;
  if (!brush) return null;
  return (
    <div class="panel tool-options">
      {brush.power === "remove" && <RemovalChoice hand={hand} />}
      {tool === "plant" && link.rules.value.flora === "evolving" && <SeedChoice session={session} />}
      {isShaping(tool) && <p class="quiet tool-purpose">{purposeOf(tool)}</p>}
      <BrushSize hand={hand} />
    </div>
  );
}

function RemovalChoice({ hand }: { hand: Hand }): VNode {
  return (
    <div class="removal-choice" role="radiogroup" aria-label="What to take away">
      {hand.removable.value.map((target) => {
        const Icon = TARGET_ICONS[target];
        return (
          <label key={target} class="button choice">
            <input
              type="radio"
              name="removal"
              checked={target === hand.target.value}
              onChange={() => {
                hand.target.value = target;
                playSound("click");
              }}
              // Kept after a mouse click, the focus would take the arrow keys from the world.
              onClick={(event) => event.detail > 0 && event.currentTarget.blur()}
            />
            <Icon size={16} />
            {pluralOf(target)}
          </label>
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
        class="slider"
        type="range"
        min={hand.leastSize.value}
        max={BRUSH_RADII_TILES.length - 1}
        value={hand.size.value}
        aria-valuetext={`${width} across`}
        onInput={(event) => hand.resize(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{width}</span>
    </div>
  );
}
