/** The tree of life's dialog. What is in it loads only once it is opened. */
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../common/dialog.tsx";
import type { SessionProps } from "../play/session.ts";
import type { TreeBrowserProps } from "./tree-browser.tsx";
import { TreeMessage } from "./tree-message.tsx";
import "./tree-dialog.css";

export function TreeDialog({ session }: SessionProps): VNode | null {
  const opened = session.tree.value;
  if (!opened) return null;
  return (
    <Dialog title="Tree of life" look="tree-dialog" onClose={() => (session.tree.value = null)}>
      {() => <LazyBrowser key={opened} session={session} wanted={opened.lineage} />}
    </Dialog>
  );
}

function LazyBrowser(props: TreeBrowserProps): VNode {
  const [loaded, setLoaded] = useState<{ TreeBrowser?: FunctionComponent<TreeBrowserProps>; trouble?: string }>({});
  useEffect(() => {
    // A browser fetches a failed module again only on a reload.
    import("./tree-browser.tsx").then(setLoaded, () =>
      setLoaded({ trouble: "The tree of life could not be loaded. Check that you are online, and reload the page." }),
    );
  }, []);
  return loaded.TreeBrowser ? <loaded.TreeBrowser {...props} /> : <TreeMessage trouble={loaded.trouble} />;
}
