/** The part of a place's card that tells its biome, its weather now, and its year. */
import type { VNode } from "preact";
import { dateAt } from "../../../shared/protocol/climate/calendar.ts";
import type { ClimateInspection } from "../../../shared/protocol/inspection.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { useSteady } from "../common/steady.ts";
import { capitalise } from "../common/words.ts";
import { BiomeSwatch } from "../overlay/legend.tsx";
import { describeTotal, formatLatitude } from "./climate-words.ts";
import { Climograph } from "./climograph.tsx";
import { describeWeather } from "./weather-words.ts";

function inspectedClimate({ inspection: { value } }: WorldLink): ClimateInspection | null {
  return value?.type === "ground" ? value.climate : null;
}

/** It re-renders when the month turns or the climate changes. The weather has a line of its own. */
export function PlaceClimate({ link, isWet }: { link: WorldLink; isWet: boolean }): VNode | null {
  const month = useSteady(() => link.climate.value && dateAt(link.climate.value, link.clock.value.tick).month);
  const place = useSteady(() => {
    const climate = inspectedClimate(link);
    return climate && { biome: climate.biome, latitude: formatLatitude(climate.latitude), year: climate.year };
  });
  if (!place || month === null) return null;
  return (
    <div class="place-climate">
      <h3>
        {!isWet && <BiomeSwatch biome={place.biome} />}
        {isWet ? "Climate" : capitalise(place.biome)}{" "}
        <span class="quiet">
          {place.latitude} · {describeTotal(place.year)}
        </span>
      </h3>
      <WeatherLine link={link} />
      <Climograph year={place.year} month={month} />
    </div>
  );
}

function WeatherLine({ link }: { link: WorldLink }): VNode {
  const words = useSteady(() => {
    const now = inspectedClimate(link)?.now;
    return now ? describeWeather(now) : "";
  });
  return <p class="weather-now">{words}</p>;
}
