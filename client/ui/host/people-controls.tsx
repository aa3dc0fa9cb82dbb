/** A host's buttons for one person, and the list of the kicked. */
import type { VNode } from "preact";
import type { WorldLink } from "../../net/world-link.ts";
import type { HostAction } from "./host-actions.ts";
import "./host.css";

const WAYS_BACK: HostAction[] = [
  { label: "Let watch", to: "spectator" },
  { label: "Let play", to: "player" },
];

interface ActionProps {
  link: WorldLink;
  memberId: string;
  /** The id of the element that holds the person's name. */
  nameId: string;
}

export function ActionButtons({ actions, ...target }: ActionProps & { actions: HostAction[] }): VNode {
  return (
    <div class="host-actions">
      {actions.map((action) => (
        <ActionButton key={action.label} action={action} {...target} />
      ))}
      {actions.some(({ locks }) => locks) && (
        <p class="quiet">Somebody kicked can come back in another browser. In a locked world, they can only watch.</p>
      )}
    </div>
  );
}

export function KickedList({ link }: { link: WorldLink }): VNode | null {
  const { kicked } = link.access.value;
  if (kicked.length === 0) return null;
  return (
    <section>
      <h3>Kicked · {kicked.length}</h3>
      <ul class="everyone" aria-label="Kicked">
        {kicked.map(({ memberId, name }) => {
          const nameId = `kicked-${memberId}`;
          return (
            <li key={memberId} class="person">
              <span id={nameId} class="badge-name">
                <bdi>{name}</bdi>
              </span>
              {WAYS_BACK.map((action) => (
                <ActionButton key={action.to} link={link} memberId={memberId} nameId={nameId} action={action} />
              ))}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function ActionButton({ link, memberId, nameId, action }: ActionProps & { action: HostAction }): VNode {
  const { label, to, locks } = action;

  function run({ currentTarget, detail }: MouseEvent): void {
    // The lock comes first, so that there is no moment to slip back in.
    if (locks) link.changeSettings({ locked: true });
    link.appoint({ memberId, to });
    // The row is about to move to another group, and would take the keyboard's focus away with it.
    if (detail === 0) (currentTarget as Element).closest(".popover")?.querySelector("button")?.focus();
  }

  return (
    <button type="button" class="button small" data-kicks={to === "kicked"} aria-describedby={nameId} onClick={run}>
      {label}
    </button>
  );
}
