/** The presets and their options. */
import { Download, LoaderCircle, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { MAX_WORLD_NAME_LENGTH, SERVED_WORLD_LIMITS } from "../../../shared/content/limits.ts";
import { RULES, type RuleKey } from "../../../shared/content/rules.ts";
import { createWorld } from "../../net/index.ts";
import { offerFile } from "../common/offer-file.ts";
import { Switch } from "../common/switch.tsx";
import { formatCount } from "../common/words.ts";
import { mapToSend } from "./chosen-map.ts";
import { MapPicker } from "./map-picker.tsx";
import { mapPlan } from "./map-plan.ts";
import { PresetCards } from "./preset-cards.tsx";
import { useWorldStarter } from "./use-world-starter.ts";
import {
  asksLatitude,
  chooseFounder,
  choosePreset,
  draft,
  edit,
  editRule,
  explainRefusal,
  LATITUDE_FIELD,
  isPlanet,
  NUMBER_FIELDS,
  offersFounder,
  presetFileOf,
  requestOf,
  shownValue,
  valueOnLand,
} from "./world-draft.ts";
import "./world-form.css";

const SWITCHES = [
  { key: "genetics", label: "Evolution", about: "Young animals inherit their parents’ genes, with mutations." },
  { key: "collisions", label: "Collisions", about: "Animals push each other aside." },
  { key: "immigration", label: "Immigration", about: "A species that dies out comes back from far away." },
] as const;

/** A field with more characters than this under it needs more width. */
const SHORT_HINT = 12;
const SIZES = `${RULES["world.side"].min} to ${formatCount(SERVED_WORLD_LIMITS.maxSideTiles)}`;

export function WorldForm(): VNode {
  const { busy, refusal, attempt, start } = useWorldStarter();
  const problem = refusal === null ? null : explainRefusal(refusal);
  const { preset, name, seed, typed, fromFounder = false } = draft.value;
  const sizeHint = isPlanet(draft.value) ? `${SIZES}, and even` : `${SIZES} tiles a side`;
  const usualValue = (key: RuleKey): string => String(mapPlan.value?.rules[key] ?? valueOnLand(draft.value, key));

  function submit(event: Event): void {
    event.preventDefault();
    start(() => createWorld(requestOf(draft.value), mapToSend()));
  }

  return (
    <form class="panel world-form" aria-labelledby="world-form-title" onSubmit={submit}>
      <h2 id="world-form-title">Make your own world</h2>
      <PresetCards chosen={preset} onChoose={choosePreset} />
      <MapPicker />
      <div class="world-fields">
        <Field label="World name" hint="Optional" value={name} onInput={(text) => edit({ name: text })} />
        {NUMBER_FIELDS.map(({ key, label }) => (
          <Field
            key={key}
            numeric
            label={label}
            hint={key === "world.side" ? sizeHint : "At the start"}
            placeholder={usualValue(key)}
            value={typed[key] ?? usualValue(key)}
            refused={problem?.fields.includes(key)}
            onInput={(text) => editRule(key, text)}
          />
        ))}
        {asksLatitude(draft.value) && (
          <Field
            label={LATITUDE_FIELD.label}
            hint="45 N or 30 S"
            placeholder={usualValue(LATITUDE_FIELD.key)}
            value={typed[LATITUDE_FIELD.key] ?? usualValue(LATITUDE_FIELD.key)}
            refused={problem?.fields.includes(LATITUDE_FIELD.key)}
            onInput={(text) => editRule(LATITUDE_FIELD.key, text)}
          />
        )}
        <Field
          numeric
          label="Seed"
          hint="Same seed, same land"
          placeholder="Random"
          value={seed}
          refused={problem?.fields.includes("seed")}
          onInput={(text) => edit({ seed: text })}
        />
      </div>
      <div class="world-switches">
        {offersFounder(draft.value) && (
          <Switch
            label="Start from one founder"
            about="A few plants, all alike, and no animals. Speed up time, and watch them evolve."
            on={fromFounder}
            onChange={chooseFounder}
          />
        )}
        {SWITCHES.map(({ key, label, about }) => (
          <Switch
            key={key}
            label={label}
            about={about}
            on={shownValue(draft.value, key) === "on"}
            onChange={(on) => editRule(key, on ? "on" : "off")}
          />
        ))}
      </div>
      <div class="world-submit">
        {problem && (
          <p id="world-refusal" class="form-refusal" role="alert">
            <TriangleAlert size={18} /> {problem.text}
          </p>
        )}
        {(Object.keys(typed).length > 0 || (fromFounder && offersFounder(draft.value))) && (
          <button type="button" class="button" onClick={() => edit({ typed: {}, fromFounder: false })}>
            Use the preset’s values
          </button>
        )}
        <button type="button" class="button" onClick={() => attempt(async () => offerFile(presetFileOf(draft.value)))}>
          <Download size={17} /> Download as a preset
        </button>
        <button type="submit" class="button primary" aria-disabled={busy}>
          {busy && <LoaderCircle class="spinning" size={18} />} Create world
        </button>
      </div>
    </form>
  );
}

interface FieldProps {
  label: string;
  hint: string;
  value: string;
  placeholder?: string;
  numeric?: boolean;
  refused?: boolean;
  onInput: (text: string) => void;
}

function Field({ label, hint, value, placeholder, numeric, refused, onInput }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field" data-long-hint={hint.length > SHORT_HINT}>
      <label for={id}>{label}</label>
      <input
        id={id}
        class="text-input"
        autocomplete="off"
        inputMode={numeric ? "numeric" : "text"}
        maxLength={MAX_WORLD_NAME_LENGTH}
        placeholder={placeholder}
        value={value}
        aria-invalid={refused}
        aria-describedby={refused ? "world-refusal" : `${id}-hint`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <span id={`${id}-hint`} class="quiet">
        {hint}
      </span>
    </div>
  );
}
