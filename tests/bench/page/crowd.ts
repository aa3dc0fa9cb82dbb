/** A served valley, crowded, and the real page looking at it. */
import type { Browser } from "playwright-core";
import { openWorldLink } from "../../../client/net/link.ts";
import { Camera } from "../../../client/world/camera/camera.ts";
import { project } from "../../../client/world/camera/projection.ts";
import { visibleChunks } from "../../../client/world/camera/visible-chunks.ts";
import { TerrainFeed } from "../../../client/world/ground/terrain-feed.ts";
import { Terrain } from "../../../client/world/ground/terrain.ts";
import { State } from "../../../shared/content/states.ts";
import { AnimalFlag } from "../../../shared/protocol/layouts/animals.ts";
import { createWorld, waitForWorld } from "../../e2e/game-page.ts";
import { openPage, type WatchedPage } from "../../support/browser.ts";
import { feignGraphicsCard } from "../../support/no-drawing.ts";

const RULES = { "world.side": 200, "flora.spacing": 2, "start.rabbit": 4200, "start.plants": 7200 };
const VIEWPORT = { width: 1920, height: 1080 };
/** From further off, berries and small clumps would be left out, and then whole plants. */
const VIEWPOINT = { x: 100, y: 100, zoom: 0.7 };
/** Pixels cost no script, and copying fewer of them in software lets frames come at the display's rate. */
const PIXEL_RATIO = 0.25;

export interface InView {
  animals: number;
  moving: number;
  plants: number;
}

export async function createCrowd(serverUrl: string): Promise<string> {
  return (await createWorld(serverUrl, { preset: "valley", seed: 1, rules: RULES })).id;
}

/** With its panels, its sound and its best quality. */
export async function watchCrowd(browser: Browser, serverUrl: string, id: string): Promise<WatchedPage> {
  const options = { viewport: VIEWPORT, deviceScaleFactor: PIXEL_RATIO, reducedMotion: "no-preference" } as const;
  const watched = await openPage(browser, options);
  const { page } = watched;
  await feignGraphicsCard(page);
  await page.addInitScript(`
    localStorage.setItem("wildmere.quality", "best");
    sessionStorage.setItem("wildmere.camera.${id}", '${JSON.stringify({ viewpoint: VIEWPOINT, directing: false })}');
  `);
  await page.goto(new URL(`w/${id}`, serverUrl).href);
  await waitForWorld(page);
  // Sound starts with the first key.
  await page.keyboard.press("Escape");
  return watched;
}

/** Looks through the same camera by a link of its own. Animals that are indoors do not count. */
export async function countInView(serverUrl: string, id: string): Promise<InView> {
  const link = await openWorldLink(new URL(serverUrl), id);
  const patchWith = async (isComplete: () => boolean): Promise<void> => {
    while (!isComplete()) await new Promise((resolve) => link.on("patch", resolve));
  };
  const terrain = new Terrain(link.info);
  const camera = new Camera(terrain);
  await patchWith(() => link.overview.ground.size > 0);
  new TerrainFeed(terrain).update(link.overview.ground, link.chunks);
  camera.zoom = VIEWPOINT.zoom;
  camera.resize(VIEWPORT.width, VIEWPORT.height, 1);
  camera.approach(VIEWPOINT, 1);
  const chunks = visibleChunks(camera, terrain);
  link.viewChunks(chunks);
  await patchWith(() => chunks.every((chunk) => link.chunks.has(chunk)));
  link.leave();

  const isShown = ({ x, y }: { x: number; y: number }): boolean => {
    const picture = project(terrain, x, y);
    return camera.shows(picture.x, picture.y, 0);
  };
  const views = [...link.chunks.values()];
  const animals = views.flatMap((view) => view.animals).filter((one) => one.state !== State.shelter && isShown(one));
  return {
    animals: animals.length,
    moving: animals.filter(({ flags }) => flags & AnimalFlag.moving).length,
    plants: views.flatMap((view) => view.plants).filter(isShown).length,
  };
}
