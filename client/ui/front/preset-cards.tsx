/** The presets, as a row of cards of which one is chosen. */
import { Check } from "lucide-preact";
import type { VNode } from "preact";
import { PRESETS } from "../../../shared/content/presets.ts";
import { PresetPicture } from "./preset-picture.tsx";
import "./preset-cards.css";

const PICTURES = PRESETS.map((preset) => <PresetPicture key={preset.name} preset={preset} />);

export function PresetCards({ chosen, onChoose }: { chosen: string; onChoose: (name: string) => void }): VNode {
  return (
    <fieldset class="preset-cards">
      <legend class="screen-reader-only">World</legend>
      {PRESETS.map(({ name, title, description }, index) => (
        <label key={name} class="preset-card">
          <input
            type="radio"
            name="preset"
            value={name}
            checked={name === chosen}
            aria-labelledby={`preset-${name}`}
            aria-describedby={`preset-${name}-about`}
            onChange={() => onChoose(name)}
          />
          {name === chosen && <Check class="preset-tick" size={22} strokeWidth={3} />}
          {PICTURES[index]}
          <strong id={`preset-${name}`}>{title}</strong>
          <span id={`preset-${name}-about`} class="quiet">
            {description}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
