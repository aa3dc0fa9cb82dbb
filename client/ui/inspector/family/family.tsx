/** An animal's family tree, beside the page of whoever is chosen in it. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { animalName } from "../../../../shared/content/names.ts";
import type { Family as FamilyRecord, Relative } from "../../../../shared/protocol/family.ts";
import { genesUnder } from "../../../../shared/protocol/trait-words.ts";
import { readFamily } from "../../../net/index.ts";
import { Standby } from "../../common/large-dialog.tsx";
import { usePolled } from "../../common/use-polled.ts";
import type { SessionProps } from "../../play/session.ts";
import { followAnimal } from "../visit.ts";
import { layOutFamily } from "./family-layout.ts";
import { FamilyTree } from "./family-tree.tsx";
import { describeAncestors } from "./family-words.ts";
import { RelativePage } from "./relative-page.tsx";
import "./family.css";

const REFRESH_MS = 4000;

export function Family({ session, id }: SessionProps & { id: number }): VNode {
  const { answer, trouble } = usePolled(() => readFamily(session.link.info.id, id), REFRESH_MS, id);
  return answer ? <Relatives session={session} family={answer} /> : <Standby trouble={trouble} />;
}

function Relatives({ session, family }: SessionProps & { family: FamilyRecord }): VNode {
  const { seed } = session.link.info;
  const rules = session.link.rules.value;
  const [path, choose] = useState("");
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "center" }), []);
  const places = layOutFamily(family);
  const shared = {
    places,
    chosen: places.find((place) => place.path === path) ?? places[0],
    hasSexes: rules.breeding === "sexual",
    nameOf: ({ id }: Relative): string => animalName(family.species, id, seed),
  };
  return (
    <div class="family">
      <p class="summary">
        {describeAncestors(family)}{" "}
        {shared.hasSexes && places.length > 1 && <span class="quiet">Mothers are above, and fathers below.</span>}
      </p>
      <div ref={box} class="family-box">
        <FamilyTree {...shared} onChoose={choose} />
      </div>
      <RelativePage
        {...shared}
        family={family}
        seed={seed}
        genes={rules.genetics === "off" ? [] : genesUnder(rules)}
        onGoTo={({ id }) => {
          session.family.value = null;
          followAnimal(session, id);
        }}
      />
    </div>
  );
}
