/** These live in content because the browser's sun needs them too. */
export { cosine, exponential, RADIANS_PER_DEGREE, sine } from "../../content/exact-maths.ts";
