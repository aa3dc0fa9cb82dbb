/** A list of worlds that stays short: the first few, more on request, and a search once there are many. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { WorldListing } from "../../../shared/protocol/http.ts";
import { formatCount } from "../common/words.ts";

const MORE_AT_A_TIME = 24;
const MOST_WITHOUT_SEARCH = 12;

interface WorldGridProps<World> {
  worlds: readonly World[];
  shownAtFirst: number;
  searchLabel: string;
  card: (world: World) => VNode;
}

export function WorldGrid<World extends WorldListing>(props: WorldGridProps<World>): VNode {
  const { worlds, shownAtFirst, searchLabel, card } = props;
  const list = useRef<HTMLUListElement>(null);
  const [search, setSearch] = useState("");
  const [room, setRoom] = useState(shownAtFirst);
  const sought = search.trim();
  const found = worlds.filter(({ id, name }) => id === sought || name.toLowerCase().includes(sought.toLowerCase()));

  // The keyboard carries on from the first of the new cards, and not from a button that has moved past them.
  useLayoutEffect(() => {
    if (room > shownAtFirst) list.current?.children[room - MORE_AT_A_TIME]?.querySelector("a")?.focus();
  }, [room]);

  return (
    <>
      {(worlds.length > MOST_WITHOUT_SEARCH || search) && (
        <input
          type="search"
          class="text-input world-search"
          aria-label={searchLabel}
          placeholder={searchLabel}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {found.length === 0 && <p class="shelf-note">No world has that in its name.</p>}
      <ul ref={list} class="world-grid">
        {found.slice(0, room).map((world) => (
          <li key={world.id}>{card(world)}</li>
        ))}
      </ul>
      {found.length > shownAtFirst && (
        <div class="shelf-more">
          <span class="quiet">
            {formatCount(Math.min(room, found.length))} of {formatCount(found.length)}
          </span>
          {found.length > room && (
            <button type="button" class="button" onClick={() => setRoom(room + MORE_AT_A_TIME)}>
              Show more
            </button>
          )}
          {room > shownAtFirst && (
            <button type="button" class="button" onClick={showFewer}>
              Show fewer
            </button>
          )}
        </div>
      )}
    </>
  );

  function showFewer(): void {
    setRoom(shownAtFirst);
    list.current?.querySelector("a")?.focus();
  }
}
