/** The sign for each kind of weather. */
import {
  Cloud,
  CloudDrizzle,
  CloudMoon,
  CloudRain,
  CloudRainWind,
  CloudSnow,
  CloudSun,
  Moon,
  Sun,
  Thermometer,
  type LucideIcon,
} from "lucide-preact";
import type { Sky } from "./weather-words.ts";

const BY_DAY: Record<Sky, LucideIcon> = {
  clear: Sun,
  "partly cloudy": CloudSun,
  overcast: Cloud,
  "light rain": CloudDrizzle,
  rain: CloudRain,
  "heavy rain": CloudRainWind,
  snow: CloudSnow,
};
const BY_NIGHT: Record<Sky, LucideIcon> = { ...BY_DAY, clear: Moon, "partly cloudy": CloudMoon };

export function iconOf(sky: Sky | null, isNight: boolean): LucideIcon {
  return sky === null ? Thermometer : (isNight ? BY_NIGHT : BY_DAY)[sky];
}
