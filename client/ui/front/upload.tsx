/**
 * Turns a saved world or a preset file into a new world of yours: from a file that is picked, or dropped anywhere on the
 * page. A heightmap goes to the form.
 */
import { FileUp, LoaderCircle } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CreatedWorld } from "../../../shared/protocol/http.ts";
import { uploadWorld } from "../../net/index.ts";
import { messageOf } from "../common/words.ts";
import { banner } from "./banner.tsx";
import { chooseMap, isMapFile } from "./chosen-map.ts";
import { refusalOfSize, worldNameOfFile } from "./front-words.ts";
import { useFileDrop } from "./use-file-drop.ts";
import { useWorldStarter } from "./use-world-starter.ts";

export function Upload(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const { busy, start } = useWorldStarter();
  const isDragging = useFileDrop(upload);

  function upload(files: readonly File[]): void {
    if (files.length === 0) return;
    if (files.length === 1 && isMapFile(files[0])) return chooseMap(files[0]);
    start(() => {
      banner.value = null;
      return send(files).catch((error: unknown) => {
        banner.value = { text: `That could not be uploaded. ${messageOf(error)}`, isTrouble: true };
        throw error;
      });
    });
  }

  return (
    <>
      <button type="button" class="button" aria-disabled={busy} onClick={() => busy || picker.current?.click()}>
        <FileUp size={16} /> Upload a world or preset
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          upload([...(currentTarget.files ?? [])]);
          // Or the same file could not be picked twice running.
          currentTarget.value = "";
        }}
      />
      {(isDragging || busy) && (
        <div class="upload-veil">
          <p class="panel" role="status">
            {busy ? <LoaderCircle class="spinning" size={36} /> : <FileUp size={36} />}
            {busy
              ? "Uploading your world…"
              : "Drop a saved world to carry on from it, or a preset or a heightmap to start one"}
          </p>
        </div>
      )}
    </>
  );
}

async function send([file, ...others]: readonly File[]): Promise<CreatedWorld> {
  const refusal = others.length > 0 ? "Drop one file at a time." : refusalOfSize(file.size);
  if (refusal !== null) throw new Error(refusal);
  const save = await file.arrayBuffer().catch((cause: unknown) => {
    throw new Error("It is a folder, or a file that cannot be read. Choose a .wildmere file or a preset.", { cause });
  });
  return uploadWorld(save, worldNameOfFile(file.name));
}
