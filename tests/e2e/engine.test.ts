import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { describeInBrowser, openPage } from "../support/browser.ts";
import { hashPresets, playAndHash } from "../support/scripted-play.ts";
import { commonBrowser, useCommons } from "./commons.ts";

describeInBrowser("the engine", () => {
  useCommons();

  test("gives the same hash as in Node, with every power and for every preset", async () => {
    const lib = {
      entry: join(import.meta.dirname, "../support/scripted-play.ts"),
      name: "scripted",
      formats: ["iife" as const],
    };
    const [bundle] = (await build({
      configFile: false,
      logLevel: "error",
      build: { write: false, lib },
    })) as Rolldown.RolldownOutput[];
    const browser = await commonBrowser();
    const { page } = await openPage(browser);
    await page.addScriptTag({ content: bundle.output[0].code });
    const inChromium = page.evaluate("[scripted.playAndHash(), ...scripted.hashPresets()]");
    // The two play at once, on a core each.
    await setImmediate();
    const inNode = [playAndHash(), ...hashPresets()];
    expect(await inChromium).toEqual(inNode);
  });
});

describeInBrowser("the tests' own flags", () => {
  useCommons();

  test("leave off every feature that Playwright turns off", async () => {
    const browser = await commonBrowser();
    const { commandLine } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getInfo");
    const lists = [...commandLine.matchAll(/--disable-features=(\S+)/g)].map(([, names]) => names.split(","));
    expect(lists.length).toBeGreaterThan(1);
    expect(lists.at(-1)).toEqual(expect.arrayContaining(lists.flat()));
  });
});
