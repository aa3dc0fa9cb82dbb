/** The `wildmere` command. Each subcommand's code is loaded only when it runs, so `run` never loads the server. */
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { HEADLESS_MAP_LIMITS } from "../../shared/content/limits.ts";
import { formatCount } from "../../shared/protocol/words.ts";
import type { ClimateFlags } from "./climate.ts";
import type { ExportFlags } from "./export.ts";
import { describeRules, listPresets, printPreset } from "./presets.ts";
import { runProgram } from "./program.ts";
import type { RunFlags } from "./run.ts";
import { addServeOptions, type ServeFlags } from "./serve-options.ts";
import type { SweepFlags } from "./sweep-flags.ts";
import type { TerrainFlags } from "./terrain.ts";

/** From dist/server/cli/, where this file runs. */
const PAGE_FOLDER = fileURLToPath(new URL("../../client", import.meta.url));
const { version } = createRequire(import.meta.url)("../../../package.json") as { version: string };

const HEIGHTMAP_HELP = "take the land from a PNG, JPEG, WebP, TIFF, .r16 or .raw heightmap";
const ENCODING_HELP =
  "how the heightmap holds its heights: auto (the default; raw files are little-endian), terrain-rgb, terrarium, raw-le, or raw-be for big-endian";

const collect = (value: string, earlier: string[] | undefined): string[] => [...(earlier ?? []), value];

const program = new Command("wildmere")
  .description("A shared, evolving ecosystem in the browser. With no command, it serves the game.")
  .version(version)
  .addHelpText("after", "\nThe flags of serve, such as --port and --host, work without the word serve too.")
  .exitOverride();

addServeOptions(program.command("serve"))
  .description("serve the game: its page, API and sockets, on one port (the default)")
  .action(async (flags: ServeFlags) => {
    const [{ serve }, { builtPage }] = await Promise.all([import("./serve.ts"), import("../http/page.ts")]);
    await serve(flags, () => builtPage(PAGE_FOLDER));
  });

program
  .command("presets")
  .description("list the presets, or print one as JSON to edit")
  .argument("[name]", "the preset to print")
  .action((name: string | undefined) => {
    process.stdout.write(name === undefined ? listPresets() : printPreset(name));
  });

program
  .command("run")
  .description("run a world with no browser, as fast as possible, and report on it")
  .option("--preset <NAME|FILE>", "start from a preset, or from a file that `wildmere presets NAME` printed")
  .option("--load <SAVE>", "carry on from a save, or from its JSON export")
  .option("--days <N>", "how many days to run, from wherever the world stands (required)")
  .option("--seed <N>", "the seed of a new world (default: 1)")
  .option("--set <RULE=VALUE>", "change a rule; may be repeated", collect)
  .option("--heightmap <FILE>", HEIGHTMAP_HELP)
  .option("--encoding <NAME>", ENCODING_HELP)
  .option("--save <FILE>", "write the world to this file at the end")
  .option("--out <DIR>", "write overview.csv, individuals.csv and deaths.csv to this folder")
  .option("--json", "print one JSON object, with a census for every day")
  .addHelpText("after", () => `\n${describeRules()}`)
  .action(async (flags: RunFlags) => {
    const { run } = await import("./run.ts");
    await run(flags);
  });

program
  .command("sweep")
  .description("run many seeds and rule values on all cores, and write tables and a report with plots")
  .option("--preset <NAME|FILE>", "the preset that every run starts from (required)")
  .option("--seeds <LIST>", "seeds and ranges of seeds, such as 1..20 or 1,4,10..15 (required)", collect)
  .option("--days <N>", "how many days each run lasts (required)")
  .option("--vary <RULE=A,B,C>", "compare these values of a rule; if repeated, every combination is run", collect)
  .option("--set <RULE=VALUE>", "change a rule in every run; may be repeated", collect)
  .option("--heightmap <FILE>", HEIGHTMAP_HELP)
  .option("--encoding <NAME>", ENCODING_HELP)
  .option("--out <DIR>", "the folder for the results; runs that it holds are not played again (required)")
  .option("--jobs <N>", "how many runs to play at once (default: one for each core)")
  .addHelpText("after", () => `\n${describeRules()}`)
  .action(async (flags: SweepFlags) => {
    const { sweep } = await import("./sweep.ts");
    await sweep(flags);
  });

program
  .command("terrain")
  .description("read a heightmap, and say what it holds and what land it would make")
  .argument(
    "<file>",
    `a PNG, JPEG, WebP, TIFF, .r16 or .raw file of up to ${formatCount(HEADLESS_MAP_LIMITS.maxPixels)} pixels`,
  )
  .option("--encoding <NAME>", ENCODING_HELP)
  .option("--json", "print its width, height and every height, scaled from 0 to 1")
  .action(async (path: string, flags: TerrainFlags) => {
    const { terrain } = await import("./terrain.ts");
    await terrain(path, flags);
  });

program
  .command("climate")
  .description("simulate the climate of a planet, and write each month's temperature and rain as CSV")
  .option(
    "--heightmap <FILE>",
    "the planet's relief: 2:1 and equirectangular, or 1:2 with the north pole in the middle (required)",
  )
  .option("--elevation-range <LOW,HIGH>", "the metres of black and of white; sea level is 0 (required)")
  .option("--out <FILE>", "the CSV file to write (required)")
  .option("--tilt <DEGREES>", "the tilt of the axis, from 0 to 90 (default: Earth's)")
  .option("--sunlight <N>", "the sun's strength, as a multiple of Earth's (default: 1)")
  .option("--blocks <N>", "how many climate blocks go round the equator (default: as in the game)")
  .action(async (flags: ClimateFlags) => {
    const { climate } = await import("./climate.ts");
    await climate(flags);
  });

program
  .command("export")
  .description("print a save as readable JSON, which `run --load` also takes")
  .argument("<save>", "a file from `run --save`, or downloaded from a world")
  .option("--terrain <FILE>", "write its terrain to this file as a 16-bit PNG, and print nothing")
  .action(async (path: string, flags: ExportFlags) => {
    const { exportSave } = await import("./export.ts");
    await exportSave(path, flags);
  });

/** Commander's own default command would take a misspelt command for an argument to `serve`. */
const args = process.argv.slice(2);
const startsWithServeFlag = args[0]?.startsWith("-") && !["-h", "--help", "-V", "--version"].includes(args[0]);
await runProgram(program, args.length === 0 || startsWithServeFlag ? ["serve", ...args] : args);
