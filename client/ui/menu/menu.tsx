/** Sound, help, and the menu of things that are needed now and then. */
import { CircleQuestionMark, House, Settings2, Volume2, VolumeX } from "lucide-preact";
import type { VNode } from "preact";
import { muted } from "../../audio/sounds.ts";
import { frontPageUrl } from "../../net/index.ts";
import { IconButton } from "../common/icon-button.tsx";
import { Popover } from "../common/popover.tsx";
import { Switch } from "../common/switch.tsx";
import type { SessionProps } from "../play/session.ts";
import { calm, setCalm } from "../preferences.ts";
import { followHomeLink } from "../route.ts";
import { Downloads } from "./downloads.tsx";
import { Help } from "./help.tsx";
import { QualityChoice } from "./quality-choice.tsx";
import { VolumeSliders } from "./volume-sliders.tsx";
import "./menu.css";

export function Menu({ session }: SessionProps): VNode {
  const { link } = session;
  const { id, preset, seed, width, height } = link.info;
  const rules = link.rules.value;
  return (
    <>
      <IconButton
        icon={muted.value ? VolumeX : Volume2}
        label={muted.value ? "Unmute" : "Mute"}
        onClick={() => (muted.value = !muted.value)}
      />
      <IconButton icon={CircleQuestionMark} label="Help" toggles="help" />
      <Popover id="help" title="How to play">
        <Help session={session} />
      </Popover>
      <IconButton icon={Settings2} label="Settings" toggles="settings" />
      <Popover id="settings" title="Settings">
        <Switch label="Calm mode" about="No sway, ripples, particles or night." on={calm.value} onChange={setCalm} />
        <VolumeSliders />
        <QualityChoice session={session} />
        <Downloads worldId={id} />
        <a class="button" href={frontPageUrl()} onClick={followHomeLink}>
          <House size={17} /> Leave for the front page
        </a>
        <p class="quiet">
          The world is kept when you leave. Preset {preset}, seed {seed}, {width} × {height} tiles. Evolution{" "}
          {rules.genetics}, collisions {rules.collisions}, immigration {rules.immigration}.
        </p>
      </Popover>
    </>
  );
}
