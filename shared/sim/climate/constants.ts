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
  // Heat lost to space at 0 °C, its rise per degree, and what a full cloud keeps in.
  heatLoss: 227,
  heatLossPerDegree: 2,
  cloudBlanket: 45,
  // How much of high ground's coolness lessens its loss; the rest makes a plateau warm the air.
  plateauShielding: 0.242,
  // What each adds to the share of sunlight that is reflected.
  lowSunAlbedo: 0.12,
  snowAlbedo: 0.212,
  iceAlbedo: 0.3,
  desertAlbedo: 0.176,
  cloudAlbedo: 0.257,
  // °C by which each W/m² of sunlight warms the air just over land.
  groundWarming: 0.00607,
  // J/m²/°C.
  landCapacity: 7.39e6,
  seaCapacity: 1.6e8,
  // W/m²/°C from sea to air; and between layers when stable, when unstable, and added where the air overturns.
  seaExchange: 30,
  stableExchange: 4.93,
  unstableExchange: 17.5,
  overturningExchange: 47.4,
  // The share of evaporation's heat that is followed to where it rains. The exchanges stand for the rest.
  latentShare: 0.736,
  // Mixing in m²/s: of the sea, of heat by storms and by tropical waves, and of vapour in calm air.
  seaMixing: 2.01e4,
  eddyMixing: 1.89e6,
  waveMixing: 1e7,
  calmMixing: 1.76e6,
  // As shares of `eddyMixing`: heat in the low layer, and vapour.
  lowMixing: 0.746,
  vapourMixing: 0.964,
  // Of the low wind, per second.
  friction: 1.08e-5,
  // The low that a degree makes, in m²/s²; the share of it if the warmth is only local;
  // and the degrees that 1 mm of rain a day is worth.
  pressurePerDegree: 76.5,
  localPressure: 0.5,
  rainHeating: 0.114,
  // How readily inflowing air fills a low, in m²/s.
  pressureFilling: 7.84e7,
  // The °C of stratification that storms must overcome, their push on the wind, and their vigour from spin alone.
  stability: 78.3,
  stormPush: 8.18,
  spinStorms: 1.15,
  // The share of saturated low air that showers and storms lift in a day.
  showerLift: 1.58,
  stormLift: 0.45,
  // How much showers are helped by winds that meet nearby, and along the whole row.
  localAscent: 0.885,
  rowAscent: 1.67,
  // The share of a higher layer's capacity beyond which it rains.
  rainHumidity: 0.202,
  // The share of a crest's height that bars the way, since air finds the passes.
  crestShare: 0.761,
};
