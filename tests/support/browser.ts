/** Real Chromium for the browser tests, and a plain word when there is none. */
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { describe } from "vitest";

const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/** Keeps Chromium from calling home, so that the tests need no network. */
const QUIET_FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Chromium reads only the last such list, so this repeats Playwright's. A test checks that none is missing. */
const PLAYWRIGHT_DISABLES =
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable," +
  "LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning," +
  "AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying," +
  "AimEnabled,PreconnectToSearch,msForceBrowserSignIn,msEdgeUpdateLaunchServicesPreferredVersion";
/** Even headless, Chromium loads its address bar's menus for every window, at a second of processor time each. */
const UNSEEN_PARTS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess";

/** Generous, because WebGL may be drawn in software on a busy machine. */
export const PATIENCE_MS = 60_000;

export interface WatchedPage {
  page: Page;
  /** Every uncaught exception and console error so far. */
  errors: string[];
  /** Every host that it has sent a request or opened a socket to. */
  hosts: Set<string>;
}

/** CHROMIUM_PATH if it is set, or else the first Chromium on PATH. */
export function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const candidates = CHROMIUM_PATH
    ? [CHROMIUM_PATH]
    : PROGRAM_NAMES.flatMap((name) => PATH.split(delimiter).map((directory) => join(directory, name)));
  return candidates.find(isExecutable);
}

/** Like `describe`. Without Chromium the suite is skipped with the reason; with WILDMERE_NO_SKIP=1 it runs, and fails. */
export function describeInBrowser(name: string, suite: () => void): void {
  const skipped = !findChromium() && process.env.WILDMERE_NO_SKIP !== "1";
  // Written directly, because reporters hide the console of a file in which no test runs.
  if (skipped) process.stderr.write(`Skipped the browser tests "${name}". ${whyMissing()}\n`);
  describe.skipIf(skipped)(`In Chromium: ${name}`, () => {
    suite();
  });
}

export async function launchBrowser(flags: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(whyMissing());
  const lean = `--disable-features=${PLAYWRIGHT_DISABLES},${UNSEEN_PARTS}`;
  return chromium.launch({ executablePath, args: [...QUIET_FLAGS, lean, ...flags] });
}

/** A page with storage of its own, so each is a different person. It is small and calm unless told otherwise. */
export async function openPage(browser: Browser, options: BrowserContextOptions = {}): Promise<WatchedPage> {
  const page = await browser.newPage({ viewport: { width: 1024, height: 640 }, reducedMotion: "reduce", ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(message.text());
  });
  const hosts = new Set<string>();
  const note = (url: string): unknown => /^(data|blob):/.test(url) || hosts.add(new URL(url).host);
  page.context().on("request", (request) => note(request.url()));
  page.on("websocket", (socket) => note(socket.url()));
  return { page, errors, hosts };
}

/** Turns the game's sound off as a player would have. Decoding and mixing it is a third of what a still page costs. */
export async function mute(page: Page): Promise<void> {
  await page.addInitScript("if (location.origin !== 'null') localStorage.setItem('wildmere.muted', 'true')");
}

function whyMissing(): string {
  const { CHROMIUM_PATH } = process.env;
  return CHROMIUM_PATH
    ? `CHROMIUM_PATH is ${CHROMIUM_PATH}, which is not a program.`
    : "Chromium is not on PATH: install it, or set CHROMIUM_PATH.";
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
