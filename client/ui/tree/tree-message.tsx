/** What stands in for the tree while it loads, when it cannot, or when there is none. */
import { LoaderCircle, Sprout, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";

export function TreeMessage({ text, trouble }: { text?: string; trouble?: string | null }): VNode {
  return (
    <div key={trouble} class="tree-message" role={trouble ? "alert" : "status"}>
      {trouble ? (
        <TriangleAlert size={30} />
      ) : text ? (
        <Sprout size={40} />
      ) : (
        <LoaderCircle class="spinning" size={30} />
      )}
      <p>{trouble ?? text ?? "Loading the tree of life…"}</p>
    </div>
  );
}
