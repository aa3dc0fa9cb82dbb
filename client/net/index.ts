/** The client's way to the server, bound to this page's address and this tab's storage. */
import type { CreatedWorld } from "../../shared/protocol/http.ts";
import { requestWorld, type NewWorld } from "./api.ts";
import { openBackdropLink, openWorldLink } from "./link.ts";
import { tabKeyStore } from "./tab-key-store.ts";
import type { WorldLink } from "./world-link.ts";

/** The server's root, path prefix and all: the server sets the page's <base> to it. */
const ROOT = new URL(".", document.baseURI);

export function createWorld(request: NewWorld): Promise<CreatedWorld> {
  return requestWorld(ROOT, request);
}

export function joinWorld(id: string, options: { name?: string } = {}): Promise<WorldLink> {
  return openWorldLink(ROOT, id, { name: options.name, keyStore: tabKeyStore(id) });
}

export function watchBackdrop(): Promise<WorldLink> {
  return openBackdropLink(ROOT);
}

export function worldUrl(id: string): string {
  return new URL(`w/${encodeURIComponent(id)}`, ROOT).href;
}

export function frontPageUrl(): string {
  return ROOT.href;
}

export function saveUrl(id: string): string {
  return new URL(`api/worlds/${encodeURIComponent(id)}/save`, ROOT).href;
}

export function worldIdInUrl(): string | null {
  return /^w\/([^/]+)\/?$/i.exec(location.pathname.slice(ROOT.pathname.length))?.[1] ?? null;
}
