/** The month and the weather where the camera looks, on a button that opens the climate's sliders. */
import { RefreshCw, SlidersHorizontal } from "lucide-preact";
import type { VNode } from "preact";
import { MONTH_NAMES } from "../../../shared/protocol/climate/calendar.ts";
import { refreshProgress } from "../../../shared/protocol/climate/world-climate.ts";
import type { WorldLink } from "../../net/world-link.ts";
import { Popover } from "../common/popover.tsx";
import { useSteady } from "../common/steady.ts";
import { capitalise, formatPercent } from "../common/words.ts";
import type { SessionProps } from "../play/session.ts";
import { ClimateSliders } from "./climate-sliders.tsx";
import { formatDegrees, formatLatitude } from "./climate-words.ts";
import { heightAt, localWeather } from "./local-weather.ts";
import { iconOf } from "./sky-icons.ts";
import "./weather-panel.css";

const POPOVER_ID = "climate-menu";

export function WeatherPanel({ session }: SessionProps): VNode | null {
  const { link } = session;
  if (!useSteady(() => link.climate.value !== null)) return null;
  return (
    <section class="panel weather" aria-label="Weather">
      <WeatherButton session={session} />
      <Popover id={POPOVER_ID} title="Climate" lazy>
        <ClimateSliders link={link} />
        <RefreshNote link={link} />
      </Popover>
    </section>
  );
}

function WeatherButton({ session: { link, gaze } }: SessionProps): VNode | null {
  const isRefreshing = useSteady(() => Boolean(link.climate.value?.refresh));
  const local = useSteady(() => {
    const climate = link.climate.value;
    return climate && localWeather(climate, gaze.value, heightAt(link, climate, gaze.value), link.clock.value);
  });
  if (!local) return null;
  const { year, month, season, latitude, degrees, sky, isNight } = local;
  const Sign = iconOf(sky, isNight);
  const where = `${capitalise(sky ?? "the mean of day and night")} at ${formatLatitude(latitude)}, in year ${year}.`;
  return (
    <button
      type="button"
      class="button bare"
      title={`${where} ${isRefreshing ? "The climate is being worked out again" : "Click for sunlight and tilt"}`}
      popovertarget={POPOVER_ID}
    >
      <span class="screen-reader-only">Climate: {sky}</span>
      <Sign class="sign" size={22} />
      <strong>{formatDegrees(degrees)}</strong>
      <span class="quiet">{season ? `${MONTH_NAMES[month].slice(0, 3)} · ${season}` : MONTH_NAMES[month]}</span>
      {isRefreshing ? <RefreshCw class="refreshing" size={14} /> : <SlidersHorizontal size={14} />}
    </button>
  );
}

function RefreshNote({ link }: { link: WorldLink }): VNode | null {
  const note = useSteady(() => {
    const { tick, paused } = link.clock.value;
    const progress = link.climate.value && refreshProgress(link.climate.value, tick);
    if (progress === null) return null;
    return paused ? "Resume to see the new climate." : `Working out the new climate: ${formatPercent(progress)}`;
  });
  return note === null ? null : (
    <p class="refresh-note">
      <RefreshCw size={14} /> {note}
    </p>
  );
}
