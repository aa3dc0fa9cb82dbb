/** News at the foot of the window, wherever the page is scrolled to. It stays until it is dismissed or replaced. */
import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton } from "../common/icon-button.tsx";
import type { Report } from "./front-words.ts";
import { ReportLine } from "./report-line.tsx";

export const banner = signal<Report | null>(null);

export function Banner(): VNode {
  useEffect(() => (): void => void (banner.value = null), []);
  return (
    <div class="front-banner" role="status">
      {banner.value && (
        <div class="panel">
          <ReportLine {...banner.value} />
          <IconButton icon={X} label="Dismiss" onClick={() => (banner.value = null)} />
        </div>
      )}
    </div>
  );
}
