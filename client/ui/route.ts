/** Which page the address names, kept in step with the browser's history. */
import { batch, signal } from "@preact/signals";
import type { Moment } from "../../shared/protocol/timeline.ts";
import { frontPageUrl, worldIdInUrl, worldUrl } from "../net/index.ts";
import { momentQueryIn, momentUrl } from "../net/past.ts";
import { keysInLink, type OfferedKeys } from "../net/recovery-link.ts";

/** Null on the front page. */
export const currentWorldId = signal<string | null>(null);

/** The moment of its past that is looked at, as the query of the address. Empty for the live world. */
export const currentMoment = signal("");

/** From a recovery link that has just been opened, until the front page takes them. */
export const offeredKeys = signal<OfferedKeys | null>(null);

readAddress();
// This also fires when only the fragment changes, as when a link is pasted over the front page's address.
addEventListener("popstate", readAddress);

export function goToWorld(id: string): void {
  go(worldUrl(id));
}

export function goToMoment(id: string, moment: Moment): void {
  go(momentUrl(id, moment));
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
  batch(() => {
    currentWorldId.value = worldIdInUrl();
    currentMoment.value = momentQueryIn(location.search);
  });
}
