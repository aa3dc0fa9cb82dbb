/** A badge for each player, and a card that lists them all and changes your name. */
import { useSignal } from "@preact/signals";
import { Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { MAX_PLAYER_NAME_LENGTH } from "../../../shared/content/limits.ts";
import { cleanName } from "../../../shared/protocol/names.ts";
import { seatColour } from "../../player-colours.ts";
import { IconButton } from "../common/icon-button.tsx";
import { Popover } from "../common/popover.tsx";
import type { SessionProps } from "../play/session.ts";
import { chosenName } from "../preferences.ts";
import { initialOf, type Person } from "./roster.ts";
import "./people.css";

const MAX_BADGES = 4;
const POPOVER_ID = "people";

export function People({ session: { link, roster } }: SessionProps): VNode {
  const people = roster.value;

  function rename(name: string): void {
    link.rename(name);
    chosenName.value = name;
  }

  return (
    <>
      <ul class="badges" aria-label="Players" data-crowded={people.length > 2}>
        {people.length > MAX_BADGES && <li class="quiet more-people">+{people.length - MAX_BADGES}</li>}
        {people.slice(-MAX_BADGES).map((person) => (
          <Badge key={person.id} person={person} />
        ))}
      </ul>
      <IconButton icon={Pencil} label="Change your name" toggles={POPOVER_ID} />
      <Popover id={POPOVER_ID} title="Who is here">
        <NameForm current={people.find(({ isMe }) => isMe)?.name ?? ""} onSave={rename} />
        <ul class="everyone">
          {people.map((person) => (
            <Badge key={person.id} person={person} />
          ))}
        </ul>
      </Popover>
    </>
  );
}

function Badge({ person: { name, seat, isMe, connected } }: { person: Person }): VNode {
  const remark = isMe ? " (you)" : connected ? "" : " (away)";
  return (
    <li class="badge" title={name + remark} data-away={!connected}>
      <span class="badge-disc" style={{ "--seat": seatColour(seat) }} aria-hidden="true">
        {initialOf(name)}
      </span>
      <span class="badge-name">
        <bdi>{name}</bdi>
        <span class="quiet">{remark}</span>
      </span>
    </li>
  );
}

function NameForm({ current, onSave }: { current: string; onSave: (name: string) => void }): VNode {
  const typed = useSignal<string | null>(null);

  function save(event: Event): void {
    event.preventDefault();
    const name = cleanName(typed.value ?? "", MAX_PLAYER_NAME_LENGTH);
    if (name) onSave(name);
    typed.value = null;
    document.getElementById(POPOVER_ID)?.hidePopover();
  }

  return (
    <form class="name-form" onSubmit={save}>
      <label for="own-name">Your name</label>
      <div class="field-row">
        <input
          id="own-name"
          class="text-input"
          autofocus
          autocomplete="nickname"
          maxLength={MAX_PLAYER_NAME_LENGTH}
          value={typed.value ?? current}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <button type="submit" class="button primary">
          Save
        </button>
      </div>
    </form>
  );
}
