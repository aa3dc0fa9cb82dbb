/** How the camera gets to the director's shots and back to the player, and where a ping's edge marker goes. */
import { signal } from "@preact/signals";
import { describe, expect, it } from "vitest";
import { Projection } from "../../../client/world/camera/projection.ts";
import { CameraRig } from "../../../client/world/camera/camera-rig.ts";
import { Camera } from "../../../client/world/camera/camera.ts";
import { Dolly } from "../../../client/world/camera/dolly.ts";
import { edgeMarkerFor } from "../../../client/world/overlays/edge-marker.ts";

const FAR = { x: 200, y: 100 };

function cameraOverPlain(): Camera {
  const camera = new Camera({
    width: 320,
    height: 320,
    projection: new Projection({ width: 320, height: 320 }),
    lowest: 0,
    highest: 0,
    heightAt: (): number => 0,
  });
  camera.resize(1440, 900, 1);
  camera.approach({ x: 100, y: 100 }, 1);
  return camera;
}

describe("the dolly", () => {
  it.each([16, 250])("starts softly, never overshoots, and arrives, at %i ms a frame", (frameMs) => {
    const camera = cameraOverPlain();
    const dolly = new Dolly(camera);
    const path = Array.from({ length: 4000 / frameMs }, () => {
      dolly.glide(FAR, 7, frameMs);
      return camera.centre.x;
    });
    expect(path[0] - 100).toBeLessThan(frameMs / 10);
    expect(path).toEqual(path.toSorted((one, other) => one - other));
    expect(path.at(-1)).toBeCloseTo(FAR.x, 1);
  });

  it("in calm mode cuts, then stands still until the subject nears the edge", () => {
    const camera = cameraOverPlain();
    const dolly = new Dolly(camera);
    const centres = [200, 203, 230].map((x, index) => {
      dolly.cut({ x, y: 100 }, 7, index === 0);
      return Math.round(camera.centre.x);
    });
    expect(centres).toEqual([200, 200, 230]);
  });
});

describe("taking over", () => {
  it.each<[string, (rig: CameraRig) => void]>([
    ["a pan", (rig): void => rig.panBy(5, 0)],
    ["the minimap", (rig): void => rig.panTo(FAR)],
    ["a pinch", (rig): void => rig.zoomNow(2)],
    ["the wheel", (rig): void => rig.zoomSmoothly(2)],
  ])("comes with %s, which does not linger once the director is back", (_how, move) => {
    const directing = signal(true);
    const rig = new CameraRig(cameraOverPlain(), signal(false), directing);
    move(rig);
    expect(directing.value).toBe(false);
    directing.value = true;
    rig.update(16, null);
    expect(directing.value).toBe(true);
  });
});

describe("a ping's edge marker", () => {
  it("appears only for what is off screen, on the way to it", () => {
    expect(edgeMarkerFor({ x: 5, y: 300 }, 800, 600)).toBeNull();
    expect(edgeMarkerFor({ x: 5000, y: 300 }, 800, 600)).toEqual({ x: 724, y: 300, radians: 0 });
    expect(edgeMarkerFor({ x: 400, y: -900 }, 800, 600)).toEqual({ x: 400, y: 130, radians: -Math.PI / 2 });
  });
});
