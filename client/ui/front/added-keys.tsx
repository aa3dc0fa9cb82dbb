/** Typing in a key or a recovery link, and forgetting a key again. */
import { KeyRound } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { keyring } from "../../net/index.ts";
import { keysInLink, keysInText } from "../../net/recovery-link.ts";
import { countOf } from "../common/words.ts";
import type { Report } from "./front-words.ts";
import { ReportLine } from "./report-line.tsx";
import { takeKeys } from "./take-keys.ts";
import { useAttempt } from "../common/use-attempt.ts";
import { heldKeys, noteKeysChanged, ownWorlds } from "./world-lists.ts";

export function AddedKeys(): VNode {
  const { busy, attempt } = useAttempt();
  const [text, setText] = useState("");
  const [report, setReport] = useState<Report | null>(null);
  // A forgotten key keeps its row while the dialog is open, because it may be the only copy.
  const [forgotten, setForgotten] = useState<readonly string[]>([]);
  const rows = [...new Set([...heldKeys.value.slice(1), ...forgotten])].toSorted();

  function submit(event: Event): void {
    event.preventDefault();
    attempt(async () => {
      const outcome = await takeKeys(keysInText(text), keysInLink(text) ? "link" : "key");
      setReport(outcome);
      if (!outcome.isTrouble) setText("");
    });
  }

  function toggle(key: string): void {
    setReport(null);
    if (heldKeys.value.includes(key)) {
      keyring.forget(key);
      setForgotten([...forgotten, key]);
    } else if (!keyring.add(key)) setReport({ text: "There is no room for it. Forget another key.", isTrouble: true });
    void noteKeysChanged();
  }

  return (
    <form class="added-keys" onSubmit={submit}>
      <label for="added-key">Add a recovery link, or the operator’s key</label>
      <div class="field-row">
        <input
          id="added-key"
          class="text-input"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          required
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={busy}>
          Add
        </button>
      </div>
      <div role="status">{report && <ReportLine {...report} />}</div>
      {rows.length > 0 && (
        <ul aria-label="Added keys">
          {rows.map((key) => (
            <KeyRow key={key} secret={key} onToggle={() => toggle(key)} />
          ))}
        </ul>
      )}
    </form>
  );
}

function KeyRow({ secret, onToggle }: { secret: string; onToggle: () => void }): VNode {
  const isHeld = heldKeys.value.includes(secret);
  const worlds = ownWorlds.answer.value?.filter(({ keys }) => keys.includes(secret));
  const name = `${secret.slice(0, 4)}…`;
  const verb = isHeld ? "Forget" : "Undo";
  return (
    <li>
      <KeyRound size={16} /> {name}
      <span class="quiet">{isHeld ? worlds && countOf(worlds.length, "world") : "Forgotten. Its worlds live on."}</span>
      <button type="button" class="button" title={`${verb}: ${name}`} onClick={onToggle}>
        {verb}
      </button>
    </li>
  );
}
