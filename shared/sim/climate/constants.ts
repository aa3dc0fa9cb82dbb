/** The climate's numbers. Each holds for the whole of every world. Units are metres, seconds, watts, °C and mm of water. */
export const DAY = 86_400;
export const YEAR = 365.25 * DAY;
export const STEPS_PER_MONTH = 5;
export const STEPS_PER_YEAR = 12 * STEPS_PER_MONTH;
export const STEP = YEAR / STEPS_PER_YEAR;

/** Every planet has Earth's size, spin and sun, however many tiles it has. */
export const RADIUS = 6.371e6;
export const SPIN = 7.292e-5;
export const SOLAR_CONSTANT = 1361;
/** Joules to evaporate a millimetre of water from a square metre. */
export const LATENT_HEAT = 2.5e6;
/** The rise in which the vapour that air can hold falls by a factor of e. */
export const VAPOUR_HEIGHT = 2500;

/**
 * The air's layers, from the ground up. `height` is that of the middle; `heatCapacity` is in J/m²/°C; `vapourDepth` is
 * the depth of saturated sea-level air that holds as much as the layer can; `lowWind` is how much of the ground's wind
 * it shares, which aloft is the return flow; `radiates` is its share of the rise in heat lost to space per degree.
 */
export const LAYERS = [
  { height: 0, heatCapacity: 2.5e6, vapourDepth: 1400, lowWind: 1, radiates: 0.6 },
  { height: 3000, heatCapacity: 3e6, vapourDepth: 750, lowWind: 0.3, radiates: 0.2 },
  { height: 6500, heatCapacity: 3.5e6, vapourDepth: 250, lowWind: -0.3, radiates: 0.2 },
] as const;

/** Calibrated against Earth; docs/climate.md says how. */
export const TUNED = {
  heatLoss: 234,
  heatLossPerDegree: 2,
  plateau: 0.253,
  lowSunAlbedo: 0.1,
  snowAlbedo: 0.147,
  desertAlbedo: 0.0694,
  cloudAlbedo: 0.252,
  cloudBlanket: 45,
  landCapacity: 7.56e6,
  seaCapacity: 1.6e8,
  seaExchange: 30,
  seaMixing: 2.1e4,
  airExchange: 3,
  convection: 11,
  evapCool: 0.478,
  eddyMixing: 2.73e6,
  lowMixing: 0.696,
  waveMixing: 1e7,
  friction: 1.16e-5,
  pressurePerDegree: 56.3,
  rainHeating: 0.281,
  adjustment: 8.62e7,
  stability: 48,
  eddyPush: 7.6,
  vapourMixing: 0.453,
  calmMixing: 1.02e6,
  showerRate: 1.24,
  ascent: 1.12,
  stormLift: 0.203,
  rainHumidity: 0.429,
  capBlend: 0.7,
  landEvap: 0.78,
  barrier: 1,
  landShowers: 2,
  skin: 0.00465,
  moistExchange: 9.7,
  virga: 0.6,
  stormBase: 0.4,

  oro: 1,
};
