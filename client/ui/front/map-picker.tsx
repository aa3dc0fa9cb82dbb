/** The part of the new-world form that takes a heightmap. */
import { LoaderCircle, Mountain, TriangleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SERVED_MAP_LIMITS } from "../../../shared/content/limits.ts";
import { MAP_ENCODINGS, parseEncoding, type MapEncoding } from "../../../shared/protocol/maps/heightmap.ts";
import { formatCount } from "../common/words.ts";
import { chooseMap, chosenMap, forgetMap } from "./chosen-map.ts";
import { MapBands } from "./map-bands.tsx";
import { mapPlan } from "./map-plan.ts";
import "./map-picker.css";

const ENCODING_NAMES: Record<MapEncoding, string> = {
  auto: "Lighter is higher",
  "terrain-rgb": "Terrain-RGB tile",
  terrarium: "Terrarium tile",
  "raw-le": "Raw, little-endian",
  "raw-be": "Raw, big-endian",
};

const HINT = `Optional. A PNG, JPEG, WebP, TIFF, .r16 or .raw of up to ${SERVED_MAP_LIMITS.maxPixels / 1e6} million pixels takes the place of the preset’s land.`;

export function MapPicker(): VNode {
  const section = useRef<HTMLElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const map = chosenMap.value;
  const shownFile = useRef(map?.file);

  // A map may have been dropped on any part of the page.
  useEffect(() => {
    if (map && map.file !== shownFile.current) section.current?.scrollIntoView({ block: "center" });
    shownFile.current = map?.file;
  }, [map?.file]);

  function remove(): void {
    forgetMap();
    button.current?.focus();
  }

  return (
    <section ref={section} class="map-picker" aria-label="Your own map">
      <div class="map-choice">
        <button ref={button} type="button" class="button" onClick={() => picker.current?.click()}>
          <Mountain size={17} /> {map ? "Choose another map" : "Use your own map"}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          aria-label="Heightmap"
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.length) chooseMap(currentTarget.files[0]);
            currentTarget.value = "";
          }}
        />
        <p class="quiet" role="status">
          {map ? <bdi>{map.file.name}</bdi> : HINT}
          {map?.state === "read" && ` · ${formatCount(map.facts.width)} × ${formatCount(map.facts.height)} pixels`}
          {map?.state === "read" && map.facts.missing > 0 && ` · ${formatCount(map.facts.missing)} with no data`}
        </p>
        {map && (
          <>
            <select
              class="text-input"
              aria-label="How the map holds its heights"
              value={map.encoding}
              onChange={({ currentTarget }) => chooseMap(map.file, parseEncoding(currentTarget.value))}
            >
              {MAP_ENCODINGS.map((encoding) => (
                <option key={encoding} value={encoding}>
                  {ENCODING_NAMES[encoding]}
                </option>
              ))}
            </select>
            <button type="button" class="button" onClick={remove}>
              <X size={17} /> Remove the map
            </button>
          </>
        )}
      </div>
      {map?.state === "reading" && (
        <p class="map-note" role="status">
          <LoaderCircle class="spinning" size={18} /> Reading the map…
        </p>
      )}
      {(map?.state === "refused" ? [map.reason] : map?.state === "read" ? map.facts.warnings : []).map((text) => (
        <p key={text} class="map-note trouble" role="alert">
          <TriangleAlert size={18} /> {inFormWords(text)}
        </p>
      ))}
      {mapPlan.value && <MapBands {...mapPlan.value} />}
    </section>
  );
}

function inFormWords(text: string): string {
  return MAP_ENCODINGS.reduce((words, key) => words.replace(`the encoding ${key}`, `“${ENCODING_NAMES[key]}”`), text);
}
