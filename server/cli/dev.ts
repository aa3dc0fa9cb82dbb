/** `wildmere serve` from source, with Vite serving the page. `npm run dev` starts it. */
import { Command } from "commander";
import { devPage } from "../http/dev-page.ts";
import { runProgram } from "./program.ts";
import { addServeOptions, type ServeFlags } from "./serve-options.ts";
import { serve } from "./serve.ts";

const program = addServeOptions(new Command("npm run dev --"), "wildmere-dev")
  .description("serve the game from source. With WILDMERE_RELOAD=off, nothing reloads or restarts by itself.")
  .exitOverride()
  .action((flags: ServeFlags) =>
    serve(flags, (httpServer) => devPage(httpServer, flags.port, process.env.WILDMERE_RELOAD !== "off")),
  );

await runProgram(program, process.argv.slice(2));
