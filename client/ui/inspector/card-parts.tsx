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

/** Whole numbers are all that a bar shows, and they change less often. */
export function roundBar({ value, max }: Bar): Bar {
  return { value: Math.round(Math.min(value, max)), max: Math.round(max) };
}

export function Meter({ label, colour, bar: { value, max } }: { label: string; colour: string; bar: Bar }): VNode {
  return (
    <div class="meter" role="meter" aria-label={label} aria-valuemin={0} aria-valuemax={max} aria-valuenow={value}>
      <span>{label}</span>
      <span class="meter-track" title={`${value} of ${max}`}>
        <span style={{ width: `${max > 0 ? (100 * value) / max : 0}%`, background: colour }} />
      </span>
      <span class="quiet">{value}</span>
    </div>
  );
}
