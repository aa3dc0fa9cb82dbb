/** A world in a list: its picture, name, age, populations and audience. The whole card is a link into it. */
import { Users } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Counts } from "../../../shared/protocol/census.ts";
import type { WorldListing } from "../../../shared/protocol/http.ts";
import { worldUrl } from "../../net/index.ts";
import { targetsIn } from "../common/residents.ts";
import { TARGET_COLOURS, TARGET_ICONS } from "../common/targets.ts";
import { formatCount, nounAfter } from "../common/words.ts";
import { followWorldLink } from "../route.ts";
import { audienceOf } from "./front-words.ts";
import { Thumbnail } from "./thumbnail.tsx";
import "./world-card.css";

interface WorldCardProps {
  world: WorldListing & { usedAtMs?: number };
  shape: "tall" | "wide";
  /** The id of the element that holds its name. */
  nameId?: string;
  /** Follows the day. */
  detail?: string;
  /** Stands in for the audience when nobody is there. */
  whenEmpty?: string;
  children?: ComponentChildren;
}

export function WorldCard({ world, shape, nameId, detail, whenEmpty, children }: WorldCardProps): VNode {
  const { id, name, day, counts, usedAtMs = 0 } = world;
  const audience = audienceOf(world);
  return (
    <div class={`world-card ${shape}`}>
      <Thumbnail id={id} version={[day, ...Object.values(counts), usedAtMs].join("-")} />
      <div class="world-card-words">
        <a id={nameId} class="world-name" href={worldUrl(id)} title={name} onClick={(e) => followWorldLink(e, id)}>
          <bdi>{name}</bdi>
        </a>
        <p class="quiet">
          Day {formatCount(day)}
          {detail && ` · ${detail}`}
        </p>
        <Populations counts={counts} />
        {(audience || whenEmpty) && (
          <p class="audience" data-empty={!audience}>
            <Users size={13} /> {audience || whenEmpty}
          </p>
        )}
      </div>
      {children}
    </div>
  );
}

function Populations({ counts }: { counts: Counts }): VNode {
  return (
    <p class="card-populations">
      {targetsIn([counts]).map((target) => {
        const count = counts[target === "plant" ? "plants" : target];
        const Icon = TARGET_ICONS[target];
        return (
          <span key={target} style={{ color: TARGET_COLOURS[target] }}>
            <Icon size={15} /> {formatCount(count)}
            <span class="screen-reader-only"> {nounAfter(count, target)}</span>
          </span>
        );
      })}
    </p>
  );
}
