/** A place's climate, in words. */
import { MONTH_NAMES } from "../../../shared/protocol/climate/calendar.ts";
import { formatCount, formatSigned } from "../common/words.ts";

/** From January, in °C and millimetres. */
export type MonthlyMeans = Record<"day" | "night" | "precipitation", readonly number[]>;

export function formatDegrees(celsius: number): string {
  return `${formatSigned(celsius)}\u00a0°C`;
}

export function formatLatitude(latitude: number): string {
  const degrees = Math.round(Math.abs(latitude));
  return degrees === 0 ? "0°" : `${degrees}°\u00a0${latitude > 0 ? "N" : "S"}`;
}

export function describeMonth({ day, night, precipitation }: MonthlyMeans, month: number): string {
  const warmth = `${formatDegrees(day[month])} by day, ${formatDegrees(night[month])} by night`;
  return `${MONTH_NAMES[month]}: ${warmth}, ${formatCount(precipitation[month])} mm`;
}

export function describeTotal({ precipitation }: MonthlyMeans): string {
  return `${formatCount(precipitation.reduce((total, fallen) => total + fallen, 0))} mm a year`;
}

export function describeYear(year: MonthlyMeans): string {
  const [warmest, coldest] = [Math.max(...year.day), Math.min(...year.night)];
  return (
    `Days reach ${formatDegrees(warmest)} in ${MONTH_NAMES[year.day.indexOf(warmest)]}, ` +
    `and nights fall to ${formatDegrees(coldest)} in ${MONTH_NAMES[year.night.indexOf(coldest)]}. ` +
    `Rain and snow come to ${describeTotal(year)}.`
  );
}
