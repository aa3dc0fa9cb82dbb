/** The works that the game is built on. */
import type { VNode } from "preact";

export function Credits(): VNode {
  return (
    <footer class="credits quiet">
      <p>
        The animals follow <cite>Simulating an Ecosystem</cite> by Aron Sjöberg, Emil Wingårdh, Erik Söderpalm, Theo
        Wiik, Viktor Fredholm and Yvonne Hansson. The game is also inspired by <cite>Darwin’s Dream</cite> by Andreas
        Huber, Markus Paulhart, Christian Kloiber and Helmut Hlavacs, and{" "}
        <cite>3D Mixed-Agent Ecosystem with Pathfinding</cite> from Agents.jl.
      </p>
    </footer>
  );
}
