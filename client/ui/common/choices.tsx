/** A row of radio buttons that look like buttons. The arrow keys move between them. */
import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";

export interface Choice<Key> {
  key: Key;
  label: string;
  Icon?: LucideIcon;
}

interface ChoicesProps<Key> {
  label: string;
  choices: readonly Choice<Key>[];
  chosen: Key | null;
  look?: string;
  onChoose: (key: Key) => void;
}

export function Choices<Key extends string>({
  label,
  choices,
  chosen,
  look = "small",
  onChoose,
}: ChoicesProps<Key>): VNode {
  const name = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {choices.map(({ key, label: text, Icon }) => (
        <label key={key} class={`button bare choice ${look}`}>
          <input
            type="radio"
            name={name}
            checked={key === chosen}
            onChange={() => onChoose(key)}
            // Kept after a mouse click, the focus would take the arrow keys from the world.
            onClick={({ detail, currentTarget }) =>
              detail > 0 && !currentTarget.closest("dialog") && currentTarget.blur()
            }
          />
          {Icon && <Icon size={15} />}
          {text}
        </label>
      ))}
    </div>
  );
}
