/** Which page the address names, kept in step with the browser's history. */
import { signal } from "@preact/signals";
import { frontPageUrl, worldIdInUrl, worldUrl } from "../net/index.ts";

/** Null on the front page. */
export const currentWorldId = signal(worldIdInUrl());

addEventListener("popstate", readAddress);

export function goToWorld(id: string): void {
  go(worldUrl(id));
}

/** The click handler of a link to the front page. It leaves "open in a new tab" to the browser. */
export function followHomeLink(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(frontPageUrl());
}

function go(url: string): void {
  history.pushState(null, "", url);
  readAddress();
}

function readAddress(): void {
  currentWorldId.value = worldIdInUrl();
}
