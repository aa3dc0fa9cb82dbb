/** Takes files that are dropped anywhere on the page. */
import { useEffect, useState } from "preact/hooks";

/** True while files are held over the page. The first `onDrop` is kept. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  // Entering an element comes before leaving the last, so this is zero only once the page is left.
  const [depth, setDepth] = useState(0);

  useEffect(() => {
    const stop = new AbortController();
    function listen(type: "dragenter" | "dragleave" | "dragover" | "drop", react?: (files: File[]) => void): void {
      const onDrag = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        react?.([...event.dataTransfer.files]);
      };
      addEventListener(type, onDrag, { signal: stop.signal });
    }
    listen("dragenter", () => setDepth((before) => before + 1));
    listen("dragleave", () => setDepth((before) => Math.max(0, before - 1)));
    listen("dragover");
    listen("drop", (files) => {
      setDepth(0);
      // An open dialog would hide what the upload has to say.
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      onDrop(files);
    });
    return (): void => stop.abort();
  }, []);

  return depth > 0;
}
