/** Sunlight, tilt and sea level: sliders for those who may change the rules, and values for the rest. */
import { useSignal } from "@preact/signals";
import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { RULES, type Rules } from "../../../shared/content/rules.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { IconButton } from "../common/icon-button.tsx";
import { RefusalLine } from "../common/refusal-line.tsx";
import { LIVE_RULES } from "../host/rule-words.ts";
import { useWishes } from "../host/wishes.ts";
import { DIALS, type Dial } from "./dials.ts";

/** Each press of an arrow key counts as a release, and a run of them should make one change. */
const SETTLING_MS = 350;

export function ClimateSliders({ link }: { link: WorldLink }): VNode {
  const wishes = useWishes(link, link.rules, (change) => link.changeRules(change));
  const rules = wishes.shown.value;
  const denial = link.access.value.denials.rules;
  const dials = DIALS.filter(({ key }) => LIVE_RULES.find((rule) => rule.key === key)?.appliesUnder?.(rules) !== false);
  return (
    <>
      {dials.map((dial) => (
        <Slider
          key={dial.key}
          dial={dial}
          rules={rules}
          onSet={denial === null ? (value) => wishes.ask({ [dial.key]: value }) : null}
        />
      ))}
      <RefusalLine reason={wishes.refusal.value} />
      <p class="quiet">{denial ?? "A change applies when you let go. The climate follows in about a day."}</p>
    </>
  );
}

interface SliderProps {
  dial: Dial;
  rules: Rules;
  onSet: ((value: number) => void) | null;
}

function Slider({ dial: { key, label, about, min, max, step, format }, rules, onSet }: SliderProps): VNode {
  const id = useId();
  const held = useSignal<number | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const value = held.value ?? rules[key];
  const usual = RULES[key].default;

  function hold(chosen: number | null): void {
    clearTimeout(timer.current);
    held.value = chosen;
  }

  function set(chosen: number): void {
    hold(null);
    if (chosen !== rules[key]) onSet?.(chosen);
  }

  return (
    <div class="dial">
      {onSet ? <label for={id}>{label}</label> : <span>{label}</span>}
      <strong>{format(value, rules)}</strong>
      {onSet && (
        <div>
          <input
            id={id}
            class="slider"
            type="range"
            min={Math.min(min, rules[key])}
            max={Math.max(max, rules[key])}
            step={step}
            value={value}
            aria-valuetext={format(value, rules)}
            aria-describedby={`${id}-about`}
            onInput={(event) => hold(event.currentTarget.valueAsNumber)}
            onChange={({ currentTarget: { valueAsNumber } }) => {
              hold(valueAsNumber);
              timer.current = setTimeout(() => set(valueAsNumber), SETTLING_MS);
            }}
          />
          <IconButton
            icon={RotateCcw}
            label={`Reset ${label.toLowerCase()}`}
            denial={value === usual ? "It has its usual value" : null}
            onClick={() => set(usual)}
          />
        </div>
      )}
      <p id={`${id}-about`} class="quiet">
        {about}
      </p>
    </div>
  );
}
