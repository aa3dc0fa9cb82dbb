/** The volume of all sound, and of each kind. */
import type { VNode } from "preact";
import type { SoundName } from "../../../assets/catalogue.ts";
import { muted, playSound } from "../../audio/sounds.ts";
import { VOLUME_KEYS, type VolumeKey } from "../../audio/volumes.ts";
import { setVolume, volumes } from "../preferences.ts";
import "./volume-sliders.css";

/** A sample is played when its slider is let go. The ambience is its own. */
const SLIDERS: Record<VolumeKey, { label: string; sample?: SoundName }> = {
  all: { label: "All sound", sample: "select" },
  tools: { label: "Tools", sample: "addPlant" },
  animals: { label: "Animals", sample: "mating" },
  ambience: { label: "Ambience" },
};

export function VolumeSliders(): VNode {
  return (
    <section class="volume-sliders">
      <h3>{muted.value ? "Volume (muted)" : "Volume"}</h3>
      {VOLUME_KEYS.map((key) => {
        const { label, sample } = SLIDERS[key];
        return (
          <label key={key}>
            {label}
            <input
              class="slider"
              type="range"
              aria-label={`${label} volume`}
              min={0}
              max={100}
              step={5}
              value={volumes.value[key]}
              onInput={({ currentTarget }) => setVolume(key, currentTarget.valueAsNumber)}
              onChange={() => sample && playSound(sample, { isWatched: key === "animals" })}
            />
            <span class="quiet" aria-hidden="true">
              {volumes.value[key]}%
            </span>
          </label>
        );
      })}
    </section>
  );
}
