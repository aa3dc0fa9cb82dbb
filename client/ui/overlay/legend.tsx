/** What an overlay's colours mean. */
import type { VNode } from "preact";
import { BIOMES, type Biome } from "../../../shared/protocol/climate/biome.ts";
import { OVERLAYS, type Scale } from "../../world/overlay-scales.ts";
import { capitalise, formatSigned } from "../common/words.ts";
import "./legend.css";

const cssColour = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

export function ScaleLegend({ scale: { note, unit, stops } }: { scale: Scale }): VNode {
  const ticks = stops.map(({ value }) => formatSigned(value));
  const colours = stops.map(({ colour }) => cssColour(colour));
  return (
    <>
      <div class="ramp" role="img" aria-label={`A scale of colours from ${ticks[0]} to ${ticks.at(-1)} ${unit}`}>
        <div style={{ background: `linear-gradient(to right, ${colours.join()})` }} />
        {ticks.map((tick, index) => (
          <span key={tick} style={{ left: `${(100 * index) / (ticks.length - 1)}%` }}>
            {tick}
          </span>
        ))}
      </div>
      <p class="quiet legend-note">
        <span>{note}</span> <strong>{unit}</strong>
      </p>
    </>
  );
}

export function BiomeLegend(): VNode {
  return (
    <ul class="biomes" aria-label={OVERLAYS.biome.note}>
      {BIOMES.map((biome) => (
        <li key={biome}>
          <BiomeSwatch biome={biome} /> {capitalise(biome)}
        </li>
      ))}
    </ul>
  );
}

export function BiomeSwatch({ biome }: { biome: Biome }): VNode {
  const { colour, pattern } = OVERLAYS.biome.classes[biome];
  return <span class="biome-swatch" data-pattern={pattern} style={{ backgroundColor: cssColour(colour) }} />;
}
