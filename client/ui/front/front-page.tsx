/** The front page: one button into a new valley, then worlds to watch, your own, and the form for those who choose. */
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Backdrop } from "./backdrop.tsx";
import { Banner } from "./banner.tsx";
import { Challenges } from "./challenges.tsx";
import { Credits } from "./credits.tsx";
import { OwnWorlds } from "./own-worlds.tsx";
import { PublicWorlds } from "./public-worlds.tsx";
import { takeKeysFromLinks } from "./take-keys.ts";
import { Welcome } from "./welcome.tsx";
import { WorldForm } from "./world-form.tsx";
import { keepListsCurrent } from "./world-lists.ts";
import "./front-page.css";
import "./shelf.css";

export function FrontPage(): VNode {
  useEffect(keepListsCurrent, []);
  useEffect(takeKeysFromLinks, []);
  return (
    <>
      <Backdrop />
      <main class="front">
        <Banner />
        <Welcome />
        <PublicWorlds />
        <OwnWorlds />
        <Challenges />
        <WorldForm />
      </main>
      <Credits />
    </>
  );
}
