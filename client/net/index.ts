/** The client's way to the server, bound to this page's address and this browser's keys. */
import type { GeneKey } from "../../shared/content/genes.ts";
import type { LogName } from "../../shared/content/logs.ts";
import type { SpeciesKey } from "../../shared/content/species.ts";
import type { Annals, TraitAnnals, Whereabouts } from "../../shared/protocol/annals.ts";
import type { Family } from "../../shared/protocol/family.ts";
import type { TreeOfLife } from "../../shared/protocol/flora/tree.ts";
import type { CreatedWorld, WorldListing } from "../../shared/protocol/http.ts";
import type { MapPreview } from "../../shared/protocol/maps/heightmap.ts";
import * as api from "./api.ts";
import { uniteWorlds, type HeldWorld, type KeyWorlds } from "./held-worlds.ts";
import { Keyring } from "./keyring.ts";
import { openBackdropLink, openWorldLink } from "./link.ts";
import { tabKeyStore } from "./tab-key-store.ts";
import type { WorldLink } from "./world-link.ts";

/** The server's root, path prefix and all: the server sets the page's <base> to it. */
export const ROOT = new URL(".", document.baseURI);

export const keyring = new Keyring(() => localStorage);

export function createWorld(request: api.NewWorld, map?: api.MapUpload): Promise<CreatedWorld> {
  return map ? api.requestMapWorld(ROOT, request, map, keyring.own) : api.requestWorld(ROOT, request, keyring.own);
}

export function previewMap(map: api.MapUpload): Promise<MapPreview> {
  return api.requestMapPreview(ROOT, map);
}

export function uploadWorld(save: ArrayBuffer, name: string): Promise<CreatedWorld> {
  return api.requestUpload(ROOT, save, name, keyring.own);
}

export async function joinWorld(id: string, options: { name?: string } = {}): Promise<WorldLink> {
  return openWorldLink(ROOT, id, { name: options.name, key: await bestKeyFor(id), keyStore: tabKeyStore(id) });
}

export function listPublicWorlds(): Promise<WorldListing[]> {
  return api.requestPublicWorlds(ROOT);
}

export async function listWorldsOf(key: string): Promise<KeyWorlds> {
  return { key, worlds: await api.requestOwnWorlds(ROOT, key) };
}

export async function listHeldWorlds(): Promise<HeldWorld[]> {
  return uniteWorlds(await Promise.all(keyring.keys.map(listWorldsOf)));
}

export async function renameWorld({ id, keys }: HeldWorld, name: string): Promise<void> {
  await api.requestRename(ROOT, id, name, keys[0]);
}

/** Deletes one's own world. A friend's is only taken off the list. */
export async function removeWorld({ id, keys, isOwner }: HeldWorld): Promise<void> {
  if (isOwner) await api.requestDeletion(ROOT, id, keys[0]);
  else await Promise.all(keys.map((key) => api.requestUnlisting(ROOT, id, key)));
}

export function readTreeOfLife(id: string): Promise<TreeOfLife> {
  return api.requestTreeOfLife(ROOT, id);
}

export function readAnnals(id: string): Promise<Annals> {
  return api.requestAnswer(ROOT, id, "annals");
}

export function readTraits(id: string, species: SpeciesKey): Promise<TraitAnnals> {
  return api.requestAnswer(ROOT, id, "traits", { species });
}

export function readWhereabouts(id: string, species: SpeciesKey, gene?: GeneKey): Promise<Whereabouts> {
  return api.requestAnswer(ROOT, id, "whereabouts", { species, ...(gene && { gene }) });
}

export function readFamily(id: string, animal: number): Promise<Family> {
  return api.requestAnswer(ROOT, id, "family", { animal: String(animal) });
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
  return api.worldRoute(ROOT, id, "/save").href;
}

export function terrainUrl(id: string): string {
  return api.worldRoute(ROOT, id, "/terrain.png").href;
}

export function presetUrl(id: string): string {
  return api.worldRoute(ROOT, id, "/preset").href;
}

export function logUrl(id: string, name: LogName): string {
  return api.worldRoute(ROOT, id, `/${name}.csv`).href;
}

/** A new `version` makes the browser fetch the picture again. */
export function thumbnailUrl(id: string, version: string): string {
  return api.worldRoute(ROOT, id, `/thumbnail?v=${encodeURIComponent(version)}`).href;
}

export function worldIdInUrl(): string | null {
  return /^w\/([^/]+)\/?$/i.exec(location.pathname.slice(ROOT.pathname.length))?.[1] ?? null;
}

export async function bestKeyFor(id: string): Promise<string> {
  const worlds = keyring.keys.length > 1 ? await listHeldWorlds() : [];
  return worlds.find((world) => world.id === id)?.keys[0] ?? keyring.own;
}
