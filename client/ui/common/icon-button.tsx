/** A button that shows only an icon, named for screen readers and in a tooltip. */
import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
  /** The id of a popover that it opens and closes. */
  toggles?: string;
  /** Why it cannot be used. It is then dimmed, but still takes a click, so that the reason can be shown. */
  denial?: string | null;
  onClick?: () => void;
}

export function IconButton({ icon: Icon, label, shortcut, toggles, denial, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="button bare icon"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={denial ? true : undefined}
      title={denial ?? (shortcut ? `${label} (${shortcut})` : label)}
      popovertarget={toggles}
      onClick={onClick}
    >
      <Icon size={18} />
    </button>
  );
}
