/** The panels round the edges of the world. */
import type { VNode } from "preact";
import type { WorldView } from "../../world/world-view.ts";
import { ChartPanel } from "../chart/chart-panel.tsx";
import { HistoryDialog } from "../chart/history-dialog.tsx";
import { Journal } from "../chronicle/journal.tsx";
import { WeatherPanel } from "../climate/weather-panel.tsx";
import { ClockPanel } from "../clock/clock-panel.tsx";
import { WorldMenu } from "../host/world-menu.tsx";
import { FamilyDialog } from "../inspector/family-dialog.tsx";
import { Inspector } from "../inspector/inspector.tsx";
import { Menu } from "../menu/menu.tsx";
import { ShortcutSheet } from "../menu/shortcut-sheet.tsx";
import { Notices } from "../notices/notices.tsx";
import { OverlayPanel } from "../overlay/overlay-panel.tsx";
import { Invite } from "../people/invite.tsx";
import { People } from "../people/people.tsx";
import { Toolbar } from "../tools/toolbar.tsx";
import { TreeDialog } from "../tree/tree-dialog.tsx";
import { PastBar } from "../what-if/past-bar.tsx";
import { WhatIfDialog } from "../what-if/what-if-dialog.tsx";
import { Minimap } from "./minimap.tsx";
import type { SessionProps } from "./session.ts";
import "./panels.css";
import "./panels-low.css";

export function Panels({ session, view }: SessionProps & { view: WorldView }): VNode {
  const { link } = session;
  const { past } = link.info;
  return (
    <div class="panels" onClick={releaseFocus}>
      <div class="panels-top">
        <ClockPanel session={session} />
        <WeatherPanel session={session} />
        <section class="panel company" aria-label="People and settings">
          {!past && (
            <>
              <People session={session} />
              <Invite session={session} />
              <WorldMenu link={link} />
            </>
          )}
          <Menu session={session} />
        </section>
      </div>
      <div class="panels-left">
        <Journal session={session} />
        <OverlayPanel choice={session.overlay} life={session.lifeOverlay} />
        <ChartPanel session={session} />
      </div>
      <Notices session={session} />
      {past ? <PastBar session={session} past={past} /> : <Toolbar session={session} />}
      <Inspector session={session} />
      <Minimap view={view} viewing={session.viewing} />
      <TreeDialog session={session} />
      <HistoryDialog session={session} />
      <FamilyDialog session={session} />
      <WhatIfDialog session={session} />
      <ShortcutSheet session={session} />
    </div>
  );
}

/** A control that kept the focus after a mouse click would take Space and the arrow keys from the world. */
function releaseFocus(event: MouseEvent): void {
  const focused = document.activeElement;
  // A dialog keeps the keys from the world in any case.
  if (focused?.closest("dialog")) return;
  if (event.detail > 0 && focused instanceof HTMLElement && focused.matches('button, [type="range"]')) focused.blur();
}
