/** Whether the browser has a network. With one, the server may still be out of reach. */
import { signal } from "@preact/signals";

export const isOnline = signal(navigator.onLine);

for (const type of ["online", "offline"]) addEventListener(type, () => (isOnline.value = navigator.onLine));
