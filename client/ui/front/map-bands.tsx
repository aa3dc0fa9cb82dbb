/** A heightmap's preview, and the sliders that say what is sea, ground, rock and peak. */
import { TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import { RULES, type Rules } from "../../../shared/content/rules.ts";
import { BANDS } from "../../../shared/protocol/maps/bands.ts";
import { LEVEL_STEPS, sharesOf } from "../../../shared/protocol/maps/map-rules.ts";
import { countOf, formatPercent } from "../../../shared/protocol/words.ts";
import { paintMap } from "./map-picture.ts";
import type { MapPlan } from "./map-plan.ts";
import { editRule, MAP_SLIDERS } from "./world-draft.ts";

const BAND_NAMES = {
  water: "water",
  ground: "walkable",
  rock: "rock, for fliers only",
  peak: "closed to all",
} as const;

export function MapBands({ fitted, rules }: MapPlan): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const values = MAP_SLIDERS.map(({ key }) => rules[key]);
  const shares = useMemo(() => sharesOf(fitted, rules), [fitted, ...values]);
  const trouble = troubleWith(shares, rules);

  useEffect(() => {
    const image = new ImageData(paintMap(fitted, rules), fitted.width, fitted.height);
    canvas.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [fitted, ...values]);

  /** The others stay where they are shown, and no longer follow the map. The rock line and the ceiling push each other. */
  function slide(key: (typeof MAP_SLIDERS)[number]["key"], text: string): void {
    if (key === "world.seaLevel") editRule("world.walkLevel", String(rules["world.walkLevel"]));
    if ((key === "world.walkLevel" || key === "world.flyLevel") && rules["world.lakes"] === 0)
      editRule("world.seaLevel", String(rules["world.seaLevel"]));
    if (key === "world.walkLevel" && Number(text) > rules["world.flyLevel"]) editRule("world.flyLevel", text);
    if (key === "world.flyLevel") editRule("world.walkLevel", String(Math.min(Number(text), rules["world.walkLevel"])));
    editRule(key, text);
  }

  return (
    <div class="map-bands">
      <canvas ref={canvas} width={fitted.width} height={fitted.height} role="img" aria-label="The map from above" />
      <div class="map-sliders">
        {MAP_SLIDERS.map(({ key, label, about }) => (
          <Slider
            key={key}
            label={label}
            about={about}
            value={rules[key]}
            {...(key === "world.relief"
              ? { min: 1, max: RULES[key].max, step: 1, text: countOf(rules[key], "tile") }
              : { min: 0, max: 1, step: 1 / LEVEL_STEPS, text: `${(rules[key] * 100).toFixed(1)}%` })}
            onInput={(text) => slide(key, text)}
          />
        ))}
        <ul class="map-shares">
          {BANDS.map((band) => (
            <li key={band} data-band={band}>
              {formatPercent(shares[band])} {BAND_NAMES[band]}
            </li>
          ))}
          <li class="quiet">
            {fitted.width} × {fitted.height} tiles
          </li>
        </ul>
        <p class="map-note trouble" role="status">
          {trouble && <TriangleAlert size={18} />} {trouble}
        </p>
      </div>
    </div>
  );
}

function troubleWith({ water, ground }: ReturnType<typeof sharesOf>, rules: Rules): string | null {
  if (ground === 0 || rules["world.walkLevel"] <= rules["world.seaLevel"])
    return "There is no ground to walk on. Lower the sea level, or raise the rock line.";
  if (rules["world.lakes"] > 0) return "No sea level suits this map, so it will get the preset’s lakes.";
  return water > 0 ? null : "There is no water to drink. Raise the sea level, or dig ponds once you are in.";
}

interface SliderProps {
  label: string;
  about: string;
  text: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onInput: (text: string) => void;
}

function Slider({ label, about, text, onInput, ...range }: SliderProps): VNode {
  const id = useId();
  return (
    <div class="map-slider">
      <label for={id}>{label}</label>
      <span id={`${id}-about`} class="quiet">
        {about}
      </span>
      <b aria-hidden="true">{text}</b>
      <input
        id={id}
        type="range"
        min={range.min}
        max={range.max}
        step={range.step}
        value={range.value}
        aria-valuetext={text}
        aria-describedby={`${id}-about`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}
