/** The card of a world's settings and live rules. Anybody may read it; those who are allowed to may change it. */
import { Globe, Lock } from "lucide-preact";
import type { VNode } from "preact";
import type { WorldLink } from "../../net/world-link.ts";
import { IconButton } from "../common/icon-button.tsx";
import { Popover } from "../common/popover.tsx";
import { LiveRules } from "./live-rules.tsx";
import { SettingsForm, SettingsSummary } from "./world-settings.tsx";
import "./host.css";

export function WorldMenu({ link }: { link: WorldLink }): VNode {
  const settings = link.settings.value;
  return (
    <>
      <IconButton icon={settings.locked ? Lock : Globe} label="World and rules" toggles="world-menu" />
      <Popover id="world-menu" title="World and rules" lazy>
        {link.access.value.denials.manage === null ? (
          <SettingsForm link={link} />
        ) : (
          <SettingsSummary settings={settings} />
        )}
        <LiveRules link={link} />
      </Popover>
    </>
  );
}
