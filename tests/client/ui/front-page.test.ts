/** The front page's words, and how it keeps its lists current. */
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { audienceOf, refusalOfSize, reportOf, timeAgo, worldNameOfFile } from "../../../client/ui/front/front-words.ts";
import { Polled } from "../../../client/ui/common/polled.ts";
import { MAX_UPLOAD_BYTES } from "../../../shared/content/limits.ts";

describe("the front page's words", () => {
  it.each([
    ["Alder Valley-day-61.wildmere", "Alder Valley"],
    ["Alder Valley-day-61 (2).wildmere", "Alder Valley"],
    ["May-day-1-day-0.WILDMERE", "May-day-1"],
    ["export.json", "export"],
    [".wildmere", ""],
    [`x${"🐇".repeat(40)}.wildmere`, `x${"🐇".repeat(29)}`],
  ])("name the file %j %j", (file, name) => {
    expect(worldNameOfFile(file)).toBe(name);
  });

  it("refuse a file from one byte over the limit", () => {
    expect(refusalOfSize(MAX_UPLOAD_BYTES)).toBeNull();
    expect(refusalOfSize(MAX_UPLOAD_BYTES + 1)).toContain("64.1 MB, and the limit is 64 MB");
  });

  it("say when a world was used, and who is there", () => {
    expect([-5e6, 59_999, 60_000, 3e8].map(timeAgo)).toEqual(["just now", "just now", "1 minute ago", "3 days ago"]);
    expect(audienceOf({ players: 0, spectators: 0 })).toBe("");
    expect(audienceOf({ players: 2, spectators: 1200 })).toBe("2 playing · 1,200 watching");
  });

  it.each([
    [{ worldsFound: 1 }, /^Found 1 world, now in your list\.$/, false],
    [{ worldsFound: 2, isDamaged: true }, /^Found 2 worlds.*some may be missing/, true],
    [{ isDamaged: true }, /^This link is broken or cut off/, true],
    [{ keysWithoutRoom: 1 }, /^There was no room for 1 key/, true],
    [{ worldsFound: null }, /^The server is not answering/, true],
    [{}, /^No worlds were found/, true],
  ])("report the recovery %j", (recovery, text, isTrouble) => {
    const report = reportOf({ worldsFound: 0, keysWithoutRoom: 0, isDamaged: false, ...recovery }, "link");
    expect(report).toEqual({ text: expect.stringMatching(text), isTrouble });
  });
});

describe("a polled list", () => {
  const tab = Object.assign(new EventTarget(), { hidden: false });

  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal("document", tab);
  });

  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  it("keeps its answer through a failure, and recovers by itself", async () => {
    const ask = vi.fn().mockResolvedValueOnce("old").mockRejectedValueOnce(new Error("Down.")).mockResolvedValue("new");
    const polled = new Polled(ask, 6000);
    const stop = polled.start();
    await vi.advanceTimersByTimeAsync(6000);
    expect([polled.answer.value, polled.trouble.value]).toEqual(["old", "Down."]);
    await vi.advanceTimersByTimeAsync(2000);
    expect([polled.answer.value, polled.trouble.value]).toEqual(["new", null]);
    stop();
  });

  it("asks nothing while the tab is hidden, or once stopped", async () => {
    const ask = vi.fn().mockResolvedValue([]);
    const stop = new Polled(ask, 6000).start();
    tab.hidden = true;
    await vi.advanceTimersByTimeAsync(60_000);
    expect(ask).toHaveBeenCalledTimes(1);
    tab.hidden = false;
    tab.dispatchEvent(new Event("visibilitychange"));
    stop();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(ask).toHaveBeenCalledTimes(2);
  });

  it("ignores an answer that a later one has overtaken", async () => {
    const slow = new Promise((resolve) => setTimeout(resolve, 100, "old"));
    const polled = new Polled(vi.fn().mockReturnValueOnce(slow).mockResolvedValue("new"), 6000);
    await Promise.all([polled.refresh(), polled.refresh(), vi.advanceTimersByTimeAsync(100)]);
    expect(polled.answer.value).toBe("new");
  });
});
