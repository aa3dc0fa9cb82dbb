/** Whether this is a phone's screen, upright or on its side, where what is seldom needed starts folded. */
import { signal } from "@preact/signals";

const query = matchMedia("(max-width: 600px), (max-height: 480px)");

export const isSmallScreen = signal(query.matches);
query.addEventListener("change", ({ matches }) => (isSmallScreen.value = matches));
