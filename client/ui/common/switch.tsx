/** An on-off setting, with a line that says what it does. */
import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface SwitchProps {
  label: string;
  about: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, about, on, onChange }: SwitchProps): VNode {
  const id = useId();
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={on}
        aria-labelledby={`${id}-label`}
        aria-describedby={`${id}-about`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span id={`${id}-label`}>{label}</span>
      <span id={`${id}-about`} class="quiet">
        {about}
      </span>
    </label>
  );
}
