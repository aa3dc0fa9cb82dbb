/** A world's settings: as a form for hosts, and in a few sentences for everybody else. */
import type { VNode } from "preact";
import { MAX_WORLD_NAME_LENGTH } from "../../../shared/content/limits.ts";
import type { Control, Visibility, WorldSettings } from "../../../shared/protocol/access.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { Switch } from "../common/switch.tsx";
import { TextSetting } from "../common/text-setting.tsx";
import { readName } from "../common/typed-name.ts";
import { RefusalLine } from "../common/refusal-line.tsx";
import { useWishes } from "./wishes.ts";

const CONTROLLERS: Record<Control, string> = { host: "hosts", players: "hosts and players" };

const ABOUT_PUBLIC: Record<Visibility, string> = {
  private:
    "This world is private: it is found only by its link, and sleeps when empty. " +
    "A public world is on the front page and always runs: anyone can watch, or join in on a budget, and there is no chat.",
  public:
    "It is on the front page and always runs: anyone can watch, or join in on a budget. " +
    "Making it private also locks it, since strangers have seen its link.",
};

const CONTROLS = [
  { key: "timeControl", label: "Players control time", about: "Pause, step and speed. Visitors never do." },
  { key: "rulesControl", label: "Players change the rules", about: "Those below. Visitors never do." },
] as const;

export function SettingsForm({ link }: { link: WorldLink }): VNode {
  const wishes = useWishes(link, link.settings, (change) => link.changeSettings(change));
  const settings = wishes.shown.value;
  return (
    <section>
      <TextSetting
        label="World name"
        value={settings.name}
        input={{ maxLength: MAX_WORLD_NAME_LENGTH }}
        onSave={(typed) => wishes.ask({ name: readName(typed, MAX_WORLD_NAME_LENGTH) })}
      />
      <Switch
        label="Public"
        about={ABOUT_PUBLIC[link.settings.value.visibility]}
        on={settings.visibility === "public"}
        onChange={(on) => wishes.ask({ visibility: on ? "public" : "private" })}
      />
      <Switch
        label="Locked"
        about="Newcomers and visitors only watch, until a host makes them players."
        on={settings.locked}
        onChange={(locked) => wishes.ask({ locked })}
      />
      {CONTROLS.map(({ key, label, about }) => (
        <Switch
          key={key}
          label={label}
          about={about}
          on={settings[key] === "players"}
          onChange={(on) => wishes.ask({ [key]: on ? "players" : "host" })}
        />
      ))}
      <RefusalLine reason={wishes.refusal.value} />
    </section>
  );
}

export function SettingsSummary({ settings }: { settings: WorldSettings }): VNode {
  const { visibility, locked, timeControl, rulesControl } = settings;
  return (
    <p>
      {visibility === "public"
        ? "This world is public: it is on the front page, and runs with nobody there."
        : "This world is private: it is found only by its link, and sleeps when empty."}{" "}
      {locked && "It is locked, so newcomers only watch. "}
      Time is controlled by {CONTROLLERS[timeControl]}, and the rules by {CONTROLLERS[rulesControl]}.
    </p>
  );
}
