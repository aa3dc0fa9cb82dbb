/** Everybody in the world, by role. A long group is cut short, and a search finds the rest. */
import { useSignal, type Signal } from "@preact/signals";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { WorldLink } from "../../net/world-link.ts";
import { formatCount } from "../common/words.ts";
import { actionsOn } from "../host/host-actions.ts";
import { ActionButtons, KickedList } from "../host/people-controls.tsx";
import type { SessionProps } from "../play/session.ts";
import { Badge } from "./badge.tsx";
import { InHand } from "./in-hand.tsx";
import { standingOf, type Person, type Standing } from "./roster.ts";

const GROUPS: { standing: Standing; title: string; maxRows: number }[] = [
  { standing: "host", title: "Hosts", maxRows: 12 },
  { standing: "player", title: "Players", maxRows: 32 },
  { standing: "visitor", title: "Visitors", maxRows: 32 },
  { standing: "spectator", title: "Spectators", maxRows: 6 },
];

export function PeopleList({ session: { link, roster } }: SessionProps): VNode {
  const search = useSignal("");
  const managedId = useSignal<string | null>(null);
  const me = roster.value.find(({ isMe }) => isMe);
  const wanted = search.value.trim().toLowerCase();
  const groups = GROUPS.map((group) => ({
    ...group,
    people: roster.value
      .filter((person) => standingOf(person) === group.standing && person.name.toLowerCase().includes(wanted))
      .sort((one, other) => Number(other.isMe) - Number(one.isMe)),
  })).filter(({ people }) => people.length > 0);

  return (
    <>
      {(search.value !== "" || groups.some(({ people, maxRows }) => people.length > maxRows)) && (
        <input
          class="text-input"
          aria-label="Find by name"
          placeholder="Find by name"
          value={search.value}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      )}
      {groups.length === 0 && <p class="quiet">Nobody here has that name.</p>}
      {groups.map(({ title, people, maxRows }) => (
        <section key={title}>
          <h3>
            {title} · {formatCount(people.length)}
          </h3>
          <ul class="everyone" aria-label={title}>
            {people.slice(0, maxRows).map((person) => (
              <PersonRow key={person.id} link={link} person={person} me={me} managedId={managedId} />
            ))}
          </ul>
          {people.length > maxRows && <p class="quiet">and {formatCount(people.length - maxRows)} more</p>}
        </section>
      ))}
      <KickedList link={link} />
    </>
  );
}

interface PersonRowProps {
  link: WorldLink;
  person: Person;
  me: Person | undefined;
  managedId: Signal<string | null>;
}

/** The name describes the buttons and is no part of their names, or a player called Wolf would pass for the tool. */
function PersonRow({ link, person, me, managedId }: PersonRowProps): VNode {
  const nameId = useId();
  const actions = person.memberId === me?.memberId ? [] : actionsOn(person, link.access.value, link.settings.value);
  const isManaged = managedId.value === person.id && actions.length > 0;
  return (
    <li class="person">
      <Badge person={person} id={nameId} />
      <InHand link={link} playerId={person.id} />
      {person.isOwner && <span class="quiet">owner</span>}
      {actions.length > 0 && (
        <button
          type="button"
          class="button small"
          aria-expanded={isManaged}
          aria-describedby={nameId}
          onClick={() => (managedId.value = isManaged ? null : person.id)}
        >
          Manage {isManaged ? <ChevronUp size={14} /> : <ChevronDown size={14} />}
        </button>
      )}
      {isManaged && <ActionButtons link={link} memberId={person.memberId} actions={actions} nameId={nameId} />}
    </li>
  );
}
