/** A button that unfolds into the choice of overlays, over the legend of the one that is shown. */
import { Dna, Layers, PawPrint, Shovel, Thermometer, Trees, Umbrella, Wind, X, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { isLifeKey, OVERLAYS, type OverlayKey } from "../../world/overlay-scales.ts";
import type { OverlayChoice } from "./overlay-choice.ts";
import { BiomeLegend, ScaleLegend } from "./legend.tsx";
import { LifeLegend } from "./life-legend.tsx";
import type { LifeOverlay } from "./life-overlay.ts";
import "./overlay-panel.css";

const ICONS: Record<OverlayKey, LucideIcon> = {
  temperature: Thermometer,
  rain: Umbrella,
  soil: Shovel,
  wind: Wind,
  biome: Trees,
  density: PawPrint,
  traits: Dna,
};

export function OverlayPanel({ choice, life }: { choice: OverlayChoice; life: LifeOverlay }): VNode {
  const shown = choice.shown.value;
  const offered = choice.offered.value;
  return (
    <section class="panel overlays" aria-label="Overlay" data-open={shown !== null}>
      <header>
        {shown && <h2>{OVERLAYS[shown].title}</h2>}
        {shown && offered.length > 1 && (
          <div role="radiogroup" aria-label="What to show">
            {offered.map((key) => (
              <Option key={key} overlay={key} choice={choice} />
            ))}
          </div>
        )}
        {/* One button for both, so that it keeps the focus. */}
        <button
          key="fold"
          type="button"
          class={shown ? "button bare icon" : "button bare"}
          aria-label="Overlays"
          aria-expanded={shown !== null}
          aria-keyshortcuts="O"
          title={shown ? "Hide the overlay" : "Colour the land by a measure (O)"}
          onClick={() => (shown ? choice.choose(null) : choice.open())}
        >
          {shown ? <X size={17} /> : <Layers size={17} />}
          {!shown && <span class="overlays-word">Overlays</span>}
        </button>
      </header>
      {isLifeKey(shown) && <LifeLegend overlay={shown} life={life} />}
      {shown && !isLifeKey(shown) && (shown === "biome" ? <BiomeLegend /> : <ScaleLegend scale={OVERLAYS[shown]} />)}
    </section>
  );
}

function Option({ overlay, choice }: { overlay: OverlayKey; choice: OverlayChoice }): VNode {
  const Icon = ICONS[overlay];
  const { title } = OVERLAYS[overlay];
  return (
    <label class="button bare icon choice" title={title}>
      <input
        type="radio"
        name="overlay"
        aria-label={title}
        checked={overlay === choice.shown.value}
        onChange={() => choice.choose(overlay)}
        // Kept after a mouse click, the focus would take the arrow keys from the world.
        onClick={(event) => event.detail > 0 && event.currentTarget.blur()}
      />
      <Icon size={17} />
    </label>
  );
}
