/** The colour of the light: a long day, a warm dusk and a short, gentle night. On a planet, night goes round the map. */
import { HOURS_PER_DAY, TICKS_PER_DAY, TICKS_PER_SECOND } from "../../../shared/content/time.ts";
import { hourAt, sunAt, timeOfYearAt } from "../../../shared/protocol/climate/calendar.ts";
import { sunPosition } from "../../../shared/protocol/climate/sun.ts";
import type { ClimateFacts } from "../../../shared/protocol/climate/world-climate.ts";
import type { Clock } from "../../net/world-link.ts";
import type { Camera } from "../camera/camera.ts";
import type { Uniforms } from "../ground/grid-mesh.ts";
import { easeShare, mix, smoothstep, TAU } from "../maths.ts";

const DUSK = [1.14, 0.93, 0.78];
const NIGHT = [0.74, 0.84, 1.05];
/** From far off nothing small has to be made out, and a planet's night should read at a glance. */
const FAR_NIGHT = [0.46, 0.55, 0.84];
const OVERCAST = [0.87, 0.91, 0.98];
const UNSEEN = 0.005;

/** Slow enough that no change of speed or jump in time makes a flash. */
const EASE_MS = 600;

/** From 0 to 1, without a climate. Every day, and so every world, begins in full light. */
export function darknessAt(tick: number): number {
  const phase = (tick % TICKS_PER_DAY) / TICKS_PER_DAY;
  return smoothstep(0.5, 0.74, phase) * smoothstep(1, 0.8, phase);
}

/** From 0 to 1, for the share of full sunlight on level ground. daylight.glsl has the same curve. */
export function darknessUnder(sunUp: number): number {
  return smoothstep(0.16, -0.34, sunUp);
}

/** Uniforms for daylight.glsl that change nothing. */
export const FULL_LIGHT: Uniforms = { uDaylight: [1, 1, 1], uSun: [0, 1, 0, 0] };

export class Daylight {
  /** At the middle of the screen. */
  darkness = 0;
  /** For daylight.glsl. */
  uniforms = FULL_LIGHT;
  #climate: ClimateFacts | null = null;
  /** How much of a planet's night is shown. */
  #shown = 0;
  #gloom = 0;
  /** Runs evenly, where the clock comes in steps. */
  #tick = 0;

  /** Whether any of the sky is darkened, and whether any light is. */
  get hasNight(): boolean {
    return Math.max(this.darkness, this.#shown) >= UNSEEN;
  }

  get isTinted(): boolean {
    return this.hasNight || this.#gloom >= UNSEEN;
  }

  /** Night comes only at 1x: any faster, it would throb. A paused world is lit, to be looked at. */
  update({ tick, speed, paused }: Clock, calm: boolean, elapsedMs: number, climate: ClimateFacts | null = null): void {
    const isShown = !calm && !paused && speed === 1;
    const share = easeShare(elapsedMs, EASE_MS);
    // While night fades out, it goes on at its own pace and not the clock's.
    if (!paused) this.#tick += (Math.min(elapsedMs, 1000) * TICKS_PER_SECOND) / 1000;
    const lead = tick - this.#tick;
    if (this.#shown < UNSEEN) this.#tick = tick;
    else if (isShown) this.#tick += lead - (1 - share) * (lead - TICKS_PER_DAY * Math.round(lead / TICKS_PER_DAY));
    this.#climate = climate;
    this.#shown = mix(this.#shown, isShown && climate?.isPlanet ? 1 : 0, share);
    if (climate?.isPlanet) return;
    const goal = climate ? darknessUnder(sunAt(climate, 0, 0, tick).up) : darknessAt(tick);
    this.darkness = mix(this.darkness, isShown ? goal : 0, share);
  }

  /** Once the camera has moved. `cloud` is the share of the view under it. */
  aim(camera: Camera, cloud: number): void {
    const climate = this.#climate;
    const isPlanet = climate?.isPlanet === true;
    const overAll = isPlanet ? 0 : this.darkness;
    this.#gloom = smoothstep(0.25, 0.85, cloud) * smoothstep(0.2, 0.6, camera.zoom);
    const uDaylight = DUSK.map((dusk, channel) => {
      const evening = mix(mix(1, OVERCAST[channel], this.#gloom), dusk, smoothstep(0, 0.3, overAll));
      return mix(evening, NIGHT[channel], smoothstep(0.3, 0.95, overAll));
    });
    this.uniforms = { uDaylight, uSun: [0, 1, 0, overAll], ...(isPlanet ? this.#overPlanet(camera, climate) : {}) };
  }

  #overPlanet(camera: Camera, climate: ClimateFacts): Uniforms {
    const { projection, zoom } = camera;
    const poleToPolePx = projection.pictureY(0, climate.height, 0);
    const x = (camera.x / projection.lapPx) * climate.width;
    const y = ((camera.y - projection.pictureY(0, 0, climate.seaHeight)) / poleToPolePx) * climate.height;
    const overhead = sunPosition(90, climate.tilt, timeOfYearAt(climate, this.#tick), 12).up;
    const pastNoon = (hourAt(climate, x, climate.height / 2, this.#tick) / HOURS_PER_DAY - 0.5) * TAU;
    this.darkness = this.#shown * darknessUnder(sunAt(climate, x, y, this.#tick).up);
    // With half of it in view, it is always night somewhere, and the stars stay out.
    const sky = mix(this.darkness, this.#shown, smoothstep(0.3, 0.45, camera.widthPx / zoom / projection.lapPx));
    return {
      uSun: [overhead, Math.sqrt(1 - overhead * overhead), this.#shown < UNSEEN ? 0 : this.#shown, sky],
      uSunView: [
        pastNoon,
        (0.5 - y / climate.height) * Math.PI,
        (Math.PI * camera.widthPx) / zoom / projection.lapPx,
        (Math.PI * camera.heightPx) / 2 / zoom / poleToPolePx,
      ],
      uDusk: DUSK,
      uNight: NIGHT.map((near, channel) => mix(FAR_NIGHT[channel], near, smoothstep(0.12, 0.5, zoom))),
    };
  }
}
