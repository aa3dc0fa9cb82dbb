/** A field that saves on Enter or when it is left, so that a click elsewhere loses nothing. Esc takes the typing back. */
import { useSignal } from "@preact/signals";
import type { InputHTMLAttributes, VNode } from "preact";
import { useId } from "preact/hooks";
import { messageOf } from "./words.ts";
import "./text-setting.css";

interface TextSettingProps {
  label: string;
  about?: string;
  value: string;
  /** Throws to turn the text down; it then stays in the field, under the error's message. */
  onSave: (text: string) => void;
  /** Adds a Save button, and is called once that or Enter has saved. */
  onDone?: () => void;
  input?: Pick<InputHTMLAttributes<HTMLInputElement>, "autofocus" | "autocomplete" | "inputMode" | "maxLength">;
}

export function TextSetting({ label, about, value, onSave, onDone, input }: TextSettingProps): VNode {
  const id = useId();
  const typed = useSignal<string | null>(null);
  const problem = useSignal<string | null>(null);

  function forget(): void {
    typed.value = null;
    problem.value = null;
  }

  function save(): void {
    try {
      if (typed.value !== null && typed.value !== value) onSave(typed.value);
      forget();
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    save();
    if (problem.value === null) onDone?.();
  }

  return (
    <form class="text-setting" onSubmit={submit}>
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          id={id}
          class="text-input"
          dir="auto"
          autocomplete="off"
          {...input}
          value={typed.value ?? value}
          aria-invalid={problem.value !== null}
          aria-describedby={`${id}-about`}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => (typed.value = event.currentTarget.value)}
          onKeyDown={({ key }) => key === "Escape" && forget()}
          onBlur={save}
        />
        {onDone && (
          <button type="submit" class="button primary">
            Save
          </button>
        )}
      </div>
      <p id={`${id}-about`} class="quiet" aria-live="polite" data-problem={problem.value !== null}>
        {problem.value ?? about}
      </p>
    </form>
  );
}
