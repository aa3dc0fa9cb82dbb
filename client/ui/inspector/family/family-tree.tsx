/** Five generations as a tree of buttons. The arrow keys go from one to the next. */
import { Heart } from "lucide-preact";
import type { TargetedKeyboardEvent, VNode } from "preact";
import type { Relative } from "../../../../shared/protocol/family.ts";
import { hunterLook, lossLook } from "../../chart/history/flows.ts";
import { describeKinship, type Place } from "./family-layout.ts";
import { describeStanding } from "./family-words.ts";
import "./family-tree.css";

interface FamilyTreeProps {
  places: readonly Place[];
  chosen: Place;
  hasSexes: boolean;
  nameOf: (relative: Relative) => string;
  onChoose: (path: string) => void;
}

const ALIVE = { Icon: Heart, colour: "#a5dc6f" };

export function FamilyTree({ places, chosen, hasSexes, nameOf, onChoose }: FamilyTreeProps): VNode {
  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const { path, row } = chosen;
    const peers = places.filter((place) => place.path.length === path.length);
    const moves: Partial<Record<string, Place | undefined>> = {
      ArrowLeft: places.find((place) => place.path === path.slice(0, -1)),
      ArrowRight: places.find((place) => place.path.length > path.length && place.path.startsWith(path)),
      ArrowUp: peers.findLast((place) => place.row < row),
      ArrowDown: peers.find((place) => place.row > row),
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    const next = moves[event.key] ?? chosen;
    onChoose(next.path);
    event.currentTarget.querySelector<HTMLElement>(`[data-path="${next.path}"]`)?.focus();
  }

  return (
    <ul
      class="family-tree"
      aria-label="Ancestors. The arrow keys move between them"
      style={{ "--rows": Math.max(...places.map(({ row }) => row)) + 1 }}
      onKeyDown={onKeyDown}
    >
      {places.map(({ path, relative, row, childRow }) => {
        const { fate } = relative;
        const { Icon, colour } = !fate ? ALIVE : fate.killer ? hunterLook(fate.killer.species) : lossLook(fate.loss);
        const [column, childColumn] = [path.length, Math.max(0, path.length - 1)].map(
          (back) => `var(--column-${back})`,
        );
        return (
          <li
            key={path}
            data-side={path.at(-1)}
            data-traced={chosen.path.startsWith(path)}
            style={{ "--row": row, "--child-row": childRow, "--column": column, "--child-column": childColumn }}
          >
            <button
              type="button"
              class="relative"
              data-path={path}
              data-alive={!fate}
              data-same={relative.id === chosen.relative.id}
              aria-current={path === chosen.path}
              tabIndex={path === chosen.path ? 0 : -1}
              onClick={() => onChoose(path)}
            >
              <Icon size={16} color={colour} />
              {path && <span class="screen-reader-only">{describeKinship(path, hasSexes)}: </span>}
              <strong>{nameOf(relative)}</strong> <span class="standing">{describeStanding(relative)}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
