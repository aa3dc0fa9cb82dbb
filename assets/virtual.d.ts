/** The modules that the Vite plugin in build/ makes from the sources in art/ and sound/. */

declare module "virtual:atlas" {
  const atlas: import("./catalogue.ts").Atlas;
  export default atlas;
}

declare module "virtual:sounds" {
  const bank: import("./catalogue.ts").SoundBank;
  export default bank;
}
