/** A page that opens while the server is down or busy keeps trying; one that is refused for good does not. */
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { FinalRefusal } from "../../../client/net/api.ts";
import { holdLink } from "../../../client/ui/common/use-link.ts";

const A_MINUTE_MS = 60_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("gets in once a failure has passed, and leaves when released", async () => {
  const [link, report] = [{ leave: vi.fn() }, vi.fn()];
  const release = holdLink(vi.fn().mockRejectedValueOnce(new Error("Busy.")).mockResolvedValue(link), report);
  await vi.advanceTimersByTimeAsync(A_MINUTE_MS);
  expect(report.mock.calls).toEqual([[{ type: "opening", setback: "Busy." }], [{ type: "open", link }]]);
  release();
  expect(link.leave).toHaveBeenCalledOnce();
});

it("gives up at a final refusal", async () => {
  const report = vi.fn();
  holdLink(() => Promise.reject(new FinalRefusal("There is no such world.")), report);
  await vi.advanceTimersByTimeAsync(A_MINUTE_MS);
  expect(report.mock.calls).toEqual([[{ type: "failed", reason: "There is no such world." }]]);
});

it("stops trying when its page is left", async () => {
  const open = vi.fn().mockRejectedValue(new Error("Down."));
  const release = holdLink(open, vi.fn());
  await vi.advanceTimersByTimeAsync(0);
  release();
  await vi.advanceTimersByTimeAsync(A_MINUTE_MS);
  expect(open).toHaveBeenCalledOnce();
});
