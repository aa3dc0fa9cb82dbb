/** Adds keys that came in a link or were typed, and says what came of it. */
import { keyring, listWorldsOf } from "../../net/index.ts";
import type { OfferedKeys } from "../../net/recovery-link.ts";
import { recover } from "../../net/recovery.ts";
import { offeredKeys } from "../route.ts";
import { banner } from "./banner.tsx";
import { reportOf, type Report } from "./front-words.ts";
import { noteKeysChanged } from "./world-lists.ts";

export async function takeKeys(offered: OfferedKeys, source: "link" | "key"): Promise<Report> {
  const recovery = await recover(offered, keyring, listWorldsOf);
  await noteKeysChanged();
  return reportOf(recovery, source);
}

/** Returns a function that stops it. */
export function takeKeysFromLinks(): () => void {
  return offeredKeys.subscribe((offered) => {
    if (!offered) return;
    offeredKeys.value = null;
    void takeKeys(offered, "link").then((report) => (banner.value = report));
  });
}
