/** The game's page as a player finds their way round it: by the names of things, and with the mouse. */
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { PATIENCE_MS } from "../support/browser.ts";

export interface Spot {
  x: number;
  y: number;
}

/** Options for `expect.poll`. */
export const PATIENTLY = { timeout: PATIENCE_MS };

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function region(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function notices(page: Page): Locator {
  return page.getByRole("log", { name: "Notices" });
}

/** What is said just above the toolbar. */
export function advice(page: Page): Locator {
  return page.getByRole("log", { name: "Advice" });
}

/** The tools appear once the world is drawn. */
export async function waitForWorld(page: Page): Promise<void> {
  await button(page, "Inspect").waitFor();
}

/** `things` is a plural, whose stem also finds "1 wolf". What a world has never had is not listed. */
export async function countOf(page: Page, things: string): Promise<number> {
  const rows = region(page, "Populations").getByRole("listitem");
  await rows.first().waitFor();
  const [text = "0"] = await rows.filter({ hasText: new RegExp(things.replace(/(ve|e)?s$/, "")) }).allInnerTexts();
  return Number(text.replaceAll(/\D/g, ""));
}

export function timeOf(page: Page): Promise<string> {
  return page.getByRole("timer").innerText();
}

export function playerNames(page: Page): Promise<string[]> {
  return page.getByRole("list", { name: "Players" }).locator("bdi").allTextContents();
}

export async function pause(page: Page): Promise<void> {
  await button(page, "Pause").click();
  await button(page, "Resume").waitFor();
}

export async function rename(page: Page, name: string): Promise<void> {
  await button(page, "Change your name").click();
  await page.getByRole("textbox", { name: "Your name" }).pressSequentially(name);
  await page.keyboard.press("Enter");
}

/** Clicks a spot with Inspect, and returns the text of the card that opens, after closing it. */
export async function inspect(page: Page, { x, y }: Spot): Promise<string> {
  await button(page, "Inspect").click();
  await page.mouse.click(x, y);
  const card = region(page, "Details");
  const text = await card.innerText();
  await card.getByRole("button", { name: "Close" }).click();
  return text;
}

export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Only the faults are sent back: the rest of the report is slow to copy.
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'], selectors: false }).then((report) => report.violations)",
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export async function createWorld(serverUrl: string, request: object): Promise<{ id: string; hostKey: string }> {
  const response = await fetch(new URL("api/worlds", serverUrl), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as { id: string; hostKey: string };
}
