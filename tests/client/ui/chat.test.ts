/** What the chat counts as unread, and that a line which did not arrive comes back to its writer. */
import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Conversation } from "../../../client/ui/chat/conversation.ts";
import { FakeLink } from "./fake-link.ts";

function startChat() {
  const link = new FakeLink();
  link.hear(1, "before you came");
  const [conversation, isReading] = [new Conversation(link), signal(false)];
  conversation.follow(isReading);
  const type = (text: string): boolean => {
    conversation.draft.value = text;
    return conversation.send();
  };
  return { link, conversation, isReading, type };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("counts others' new lines once while it is closed, and previews the latest for a moment", () => {
  const { link, conversation, isReading } = startChat();
  link.hear(1, "one");
  link.hear(1, "two");
  link.hear(0, "mine");
  // A reconnection brings the same lines again.
  link.chat.value = structuredClone(link.chat.value);
  expect([conversation.unread.value, conversation.preview.value?.text]).toEqual([2, "two"]);
  vi.runAllTimers();
  expect([conversation.unread.value, conversation.preview.value]).toEqual([2, null]);
  isReading.value = true;
  link.hear(1, "three");
  expect(conversation.unread.value).toBe(0);
});

it("gives back, in order, lines that were refused or cut off, but not one that arrived", () => {
  const { link, conversation, type } = startChat();
  type("arrives");
  type("refused");
  type("twice");
  link.hear(0, "arrives");
  conversation.draft.value = "and more";
  link.emit("refusal", "Too fast.");
  link.emit("refusal", "Too fast.");
  link.emit("refusal", "There is no dry ground there.");
  expect(conversation.draft.value).toBe("refused twice and more");
  type("cut off");
  link.status.value = { type: "reconnecting" };
  expect(conversation.draft.value).toBe("cut off");
});

it("sends nothing that would not show", () => {
  const { link, type } = startChat();
  expect([type("  "), type("\u200b"), type(" hello ")]).toEqual([false, false, true]);
  expect(link.say.mock.calls).toEqual([["hello"]]);
});
