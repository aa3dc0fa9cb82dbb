/** Creates the drawn world and runs its frames. */
import { signal } from "@preact/signals";
import Phaser from "phaser";
import atlas from "virtual:atlas";
import { openView } from "./camera/opening.ts";
import { Hand } from "./input/hand.ts";
import { Cursors } from "./overlays/cursors.ts";
import { GlobeMinimap } from "./overlays/globe-minimap.ts";
import { Minimap } from "./overlays/minimap.ts";
import { Pings } from "./overlays/pings.ts";
import { Picture } from "./picture.ts";
import { Governor, type QualityKey } from "./quality.ts";
import { arrangeArt } from "./sprites/art.ts";
import { loadImage } from "./sprites/load-image.ts";
import { openStage, type Stage } from "./stage.ts";
import { WorldObject } from "./world-object.ts";
import type { WorldView, WorldViewOptions } from "./world-view.ts";

const DRIFT_RADIANS_PER_MS = 0.00004;
const DRIFT_RADIUS_TILES = 16;
const LONGEST_WAIT_FOR_LIFE_MS = 1000;

/** Rejects, with a message fit to show, if the browser has no WebGL or the art does not load. */
export async function createWorldView(options: WorldViewOptions): Promise<WorldView> {
  const atlasImage = await loadImage(atlas.halfImageUrl);
  const stage = await openStage(options.parent, options.backdrop);
  const life = new AbortController();
  life.signal.addEventListener("abort", () => stage.destroy());
  try {
    // Scenery behind a menu is not worth a whole core.
    const calm = options.backdrop && stage.isSoftware ? signal(true) : options.calm;
    return runView({ ...options, calm }, stage, atlasImage, life);
  } catch (cause) {
    life.abort();
    throw new Error("This browser's graphics could not draw the world. Reload, or try another browser.", { cause });
  }
}

function runView(
  options: WorldViewOptions,
  stage: Stage,
  atlasImage: HTMLImageElement,
  life: AbortController,
): WorldView {
  const { link, backdrop, extras } = options;
  const picture = new Picture(options, arrangeArt(atlas), life.signal);
  const { frame, rig } = picture;
  const hand = backdrop ? null : new Hand(options, stage.canvas, picture, life.signal);
  const cursors = backdrop ? null : new Cursors(stage.element);
  const pings = new Pings(stage.element, options.parent.parentElement ?? stage.element, (place) => rig.panTo(place));
  const stopPings = link.on("ping", (ping) => {
    if (!backdrop && !extras?.clean.peek()) pings.add(ping, performance.now());
  });
  life.signal.addEventListener("abort", () => {
    stopPings();
    pings.clear();
  });
  const minimaps = new Set<Minimap | GlobeMinimap>();
  let centre = { x: link.info.width / 2, y: link.info.height / 2 };
  let driftRadians = 0;

  const drift = (): void => {
    if (!frame.calm) driftRadians += frame.elapsedMs * DRIFT_RADIANS_PER_MS;
    const x = centre.x + Math.sin(driftRadians) * DRIFT_RADIUS_TILES;
    rig.lookAt({ x, y: centre.y - Math.sin(driftRadians * 0.7) * DRIFT_RADIUS_TILES });
  };
  const governor = new Governor();
  // Scenery behind a menu is not worth a processor's time for its extra pixels.
  const displayRatio = (): number => (backdrop && stage.isSoftware ? 1 : devicePixelRatio);
  const quality = (): QualityKey => extras?.quality.peek() ?? "auto";
  const update = (): void => {
    const { pixelRatio, isSparse } = governor.gradeFor(quality(), displayRatio());
    const { widthPx, heightPx } = stage.fit(pixelRatio);
    frame.isSparse = isSparse;
    frame.isFrozen = quality() === "performance";
    if (extras) extras.drawing.sacrifice.value = governor.sacrifice;
    frame.camera.resize(widthPx, heightPx, pixelRatio);
    picture.advance(performance.now());
    if (hand) hand.update(frame.elapsedMs);
    else drift();
    picture.compose();
    if (stage.canvas.ariaBusy === "true" && picture.hasAllAskedFor) stage.canvas.ariaBusy = "false";
    hand?.draw();
    cursors?.draw(frame, extras?.clean.peek() ? [] : link.players.peek());
    if (extras?.clean.peek()) pings.clear();
    pings.draw(frame);
    for (const minimap of minimaps) minimap.draw(pings.shown);
  };

  frame.camera.zoom = extras?.start?.zoom ?? 1;
  if (extras?.start) rig.lookAt(extras.start);
  else openView(link, (place) => rig.lookAt((centre = place)), life.signal);
  update();
  const worldObject = new WorldObject(stage, picture, atlasImage).addToDisplayList();
  const revealByMs = performance.now() + LONGEST_WAIT_FOR_LIFE_MS;
  // A first frame of bare land would only hold up the one with the life in it.
  const reveal = (nowMs: number): void => {
    worldObject.hasNewFrame = picture.hasAllAskedFor || nowMs > revealByMs;
    picture.isUnseen = !worldObject.hasNewFrame;
    stage.canvas.style.opacity = picture.isUnseen ? "0" : "";
  };
  let frameStartedMs: number | null = null;
  stage.scene.events.on(Phaser.Scenes.Events.UPDATE, () => {
    const nowMs = performance.now();
    if (frameStartedMs !== null && quality() === "auto") governor.noteFrame(nowMs - frameStartedMs);
    worldObject.hasNewFrame = !options.held?.peek() && stage.startsFrame(nowMs, quality() === "performance");
    frameStartedMs = worldObject.hasNewFrame ? nowMs : null;
    if (!worldObject.hasNewFrame) return;
    update();
    if (picture.isUnseen) reveal(nowMs);
    if (!backdrop) worldObject.sharpen();
  });
  if (extras) {
    const noteContext = ({ type }: Event): void => void (extras.drawing.isLost.value = type === "webglcontextlost");
    for (const type of ["webglcontextlost", "webglcontextrestored"]) {
      stage.canvas.addEventListener(type, noteContext, { signal: life.signal });
    }
  }

  return {
    lookAt: (x, y) => rig.panTo({ x, y }),
    setCover: (area) => (rig.cover = area),
    uncover: (x, y) => rig.uncover({ x, y }),
    viewpoint: () => ({ ...frame.camera.centre, zoom: frame.camera.zoom }),
    zoomBy: (factor) => rig.zoomNow(factor),
    toScreen: (x, y) => frame.camera.toScreen(x, y),
    attachMinimap(canvas) {
      const attached = new AbortController();
      const Kind = frame.camera.projection.isPlanet ? GlobeMinimap : Minimap;
      const minimap = new Kind(canvas, picture, link, AbortSignal.any([attached.signal, life.signal]));
      minimaps.add(minimap);
      return () => {
        attached.abort();
        minimaps.delete(minimap);
      };
    },
    setOverlay: (key) => (picture.overlay = key),
    setLifeField: (field) => (picture.measure.life = field),
    destroy: () => life.abort(),
  };
}
