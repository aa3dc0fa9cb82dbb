/** Which page the address names, kept in step with the browser's history. */
import { signal } from "@preact/signals";
import { frontPageUrl, worldIdInUrl, worldUrl } from "../net/index.ts";
import { keysInLink, type OfferedKeys } from "../net/recovery-link.ts";

/** Null on the front page. */
export const currentWorldId = signal<string | null>(null);

/** From a recovery link that has just been opened, until the front page takes them. */
export const offeredKeys = signal<OfferedKeys | null>(null);

readAddress();
// This also fires when only the fragment changes, as when a link is pasted over the front page's address.
addEventListener("popstate", readAddress);

export function goToWorld(id: string): void {
  go(worldUrl(id));
}

export function followHomeLink(event: MouseEvent): void {
  follow(event, frontPageUrl());
}

export function followWorldLink(event: MouseEvent, id: string): void {
  follow(event, worldUrl(id));
}

/** A link's click handler. It leaves "open in a new tab" to the browser. */
function follow(event: MouseEvent, url: string): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(url);
}

function go(url: string): void {
  history.pushState(null, "", url);
  readAddress();
}

function readAddress(): void {
  const offered = keysInLink(location.hash);
  if (offered) {
    history.replaceState(null, "", frontPageUrl());
    offeredKeys.value = offered;
  }
  currentWorldId.value = worldIdInUrl();
}
