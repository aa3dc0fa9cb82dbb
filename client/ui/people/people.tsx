/** A badge for each player, a count of the spectators, and the cards that list everybody and change your name. */
import { Pencil, Users } from "lucide-preact";
import type { VNode } from "preact";
import { MAX_PLAYER_NAME_LENGTH } from "../../../shared/content/limits.ts";
import { IconButton } from "../common/icon-button.tsx";
import { Popover } from "../common/popover.tsx";
import { TextSetting } from "../common/text-setting.tsx";
import { readName } from "../common/typed-name.ts";
import { formatCount } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { chosenName } from "../preferences.ts";
import { Badge } from "./badge.tsx";
import { PeopleList } from "./people-list.tsx";
import "./people.css";

const MAX_BADGES = 3;
const NAME_POPOVER_ID = "own-name";

export function People({ session }: SessionProps): VNode {
  const { link, roster } = session;
  const playing = roster.value.filter(({ role }) => role !== "spectator");
  const watching = roster.value.filter(({ role, connected }) => role === "spectator" && connected).length;

  function rename(typed: string): void {
    chosenName.value = readName(typed, MAX_PLAYER_NAME_LENGTH);
    link.rename(chosenName.value);
  }

  return (
    <>
      <ul class="badges" aria-label="Players" data-crowded={playing.length > 1 || watching > 0}>
        {playing.length > MAX_BADGES && <li class="quiet more-people">+{playing.length - MAX_BADGES}</li>}
        {playing.slice(-MAX_BADGES).map((person) => (
          <li key={person.id}>
            <Badge person={person} />
          </li>
        ))}
      </ul>
      <IconButton icon={Pencil} label="Change your name" toggles={NAME_POPOVER_ID} />
      <Popover id={NAME_POPOVER_ID} title="Change your name">
        <TextSetting
          label="Your name"
          value={roster.value.find(({ isMe }) => isMe)?.name ?? ""}
          input={{ autofocus: true, autocomplete: "nickname", maxLength: MAX_PLAYER_NAME_LENGTH }}
          onSave={rename}
          onDone={() => document.getElementById(NAME_POPOVER_ID)?.hidePopover()}
        />
      </Popover>
      <button type="button" class="button bare headcount" title="Who is here" popovertarget="people">
        <Users size={18} />
        <span class="screen-reader-only">Who is here</span>
        {watching > 0 && (
          <span class="quiet">
            {formatCount(watching)} <span class="headcount-word">watching</span>
          </span>
        )}
      </button>
      <Popover id="people" title="Who is here" lazy>
        <PeopleList session={session} />
      </Popover>
    </>
  );
}
