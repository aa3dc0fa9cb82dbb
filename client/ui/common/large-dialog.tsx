/** A dialog that takes most of the screen, and whose contents load only once it is opened. */
import { LoaderCircle, TriangleAlert } from "lucide-preact";
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import "./large-dialog.css";

interface LargeDialogProps<Props> {
  title: string;
  look: string;
  load: () => Promise<FunctionComponent<Props>>;
  props: Props;
  onClose: () => void;
}

export function LargeDialog<Props extends object>({
  title,
  look,
  load,
  props,
  onClose,
}: LargeDialogProps<Props>): VNode {
  const [{ Contents, trouble }, setLoaded] = useState<{ Contents?: FunctionComponent<Props>; trouble?: string }>({});
  useEffect(() => {
    // A browser fetches a failed module again only on a reload.
    load().then(
      (loaded) => setLoaded({ Contents: loaded }),
      () => setLoaded({ trouble: "This could not be loaded. Check that you are online, and reload the page." }),
    );
  }, []);
  return (
    <Dialog title={title} look={`large-dialog ${look}`} onClose={onClose}>
      {() => (Contents ? <Contents {...props} /> : <Standby trouble={trouble} />)}
    </Dialog>
  );
}

/** What stands in for the contents while they load, or when they cannot. */
export function Standby({ trouble }: { trouble?: string | null }): VNode {
  return (
    <div key={trouble} class="standby" role={trouble ? "alert" : "status"}>
      {trouble ? <TriangleAlert size={30} /> : <LoaderCircle class="spinning" size={30} />}
      <p>{trouble ?? "Loading…"}</p>
    </div>
  );
}
