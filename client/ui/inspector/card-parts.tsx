/** The heading and the bars that the inspector's cards share. */
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Bar } from "../../../shared/protocol/inspection.ts";

interface HeadingProps {
  icon: LucideIcon;
  colour?: string;
  title: string;
  children?: ComponentChildren;
}

export function Heading({ icon: Icon, colour, title, children }: HeadingProps): VNode {
  return (
    <header class="card-heading">
      <span class="portrait" style={{ color: colour }}>
        <Icon size={23} />
      </span>
      <div>
        <h2>{title}</h2>
        {children && <p class="quiet">{children}</p>}
      </div>
    </header>
  );
}

/** A whole percentage is all that a bar shows, and it changes less often. Only an empty bar reads 0. */
export function percentOf({ value, max }: Bar): number {
  return value > 0 && max > 0 ? Math.max(1, Math.min(100, Math.round((100 * value) / max))) : 0;
}

interface MeterProps {
  label: string;
  colour: string;
  percent: number;
  /** In place of the percentage. */
  text?: string;
}

export function Meter({ label, colour, percent, text }: MeterProps): VNode {
  return (
    <div
      class="meter"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={percent}
      aria-valuetext={text}
    >
      <span>{label}</span>
      <span class="meter-track">
        <span style={{ width: `${percent}%`, background: colour }} />
      </span>
      <span class="quiet">{text ?? `${percent}%`}</span>
    </div>
  );
}
