/** Lets a test open a world view and reach what is behind it. */
import { signal, type Signal } from "@preact/signals";
import { createWorldView } from "../../../../client/world/index.ts";
import type { WorldView } from "../../../../client/world/world-view.ts";
import { PRESETS } from "../../../../shared/content/presets.ts";
import type { Rules } from "../../../../shared/content/rules.ts";
import type { Selection } from "../../../../shared/protocol/inspection.ts";
import type { Brush } from "../../../../shared/protocol/presence.ts";
import { LocalLink } from "./local-link.ts";
import "./probes.ts";

export interface Bench {
  view: WorldView;
  link: LocalLink;
  brush: Signal<Brush | null>;
  selection: Signal<Selection | null>;
  following: Signal<boolean>;
  calm: Signal<boolean>;
}

declare global {
  var bench: Bench;
  var openWorld: (preset: string, rules?: Partial<Rules>, seed?: number) => Promise<void>;
}

globalThis.openWorld = async (presetName, rules = {}, seed = 1): Promise<void> => {
  const preset = PRESETS.find(({ name }) => name === presetName);
  const parent = document.querySelector<HTMLElement>("#world");
  const minimap = document.querySelector<HTMLCanvasElement>("#minimap");
  if (!preset || !parent || !minimap) throw new Error(`Cannot open ${presetName}.`);

  const link = new LocalLink({ preset, seed, rules });
  const signals = {
    brush: signal<Brush | null>(null),
    selection: signal<Selection | null>(null),
    following: signal(false),
    calm: signal(matchMedia("(prefers-reduced-motion)").matches),
  };
  signals.selection.subscribe((selection) => link.select(selection));
  const view = await createWorldView({ ...signals, parent, link, backdrop: false });
  view.attachMinimap(minimap);
  globalThis.bench = { ...signals, view, link };
};
