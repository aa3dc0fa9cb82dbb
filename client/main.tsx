/** The page's entry point. */
import "./no-eval.ts";
import "@fontsource/nunito/latin-600.css";
import "@fontsource/nunito/latin-800.css";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import { render } from "preact";
import { App } from "./ui/app.tsx";

document.getElementById("loading")?.remove();
render(<App />, document.getElementById("app") ?? document.body);
