/** How every command ends: bad input exits with 2 and one message, and only a real fault shows a stack. */
import { CommanderError, type Command } from "commander";
import { quote, Refusal } from "../../shared/protocol/refusal.ts";
import { hideCredentials } from "../credentials.ts";

const BAD_INPUT = 2;

const EXAMPLES: Partial<Record<string, string>> = {
  serve: "Write it as in `wildmere --port 4000`, or through npm as `npm start -- --port 4000`",
  export: "Write it as in `wildmere export valley.wildmere > valley.json`",
  terrain: "Name one file, as in `wildmere terrain island.png --json`",
  climate: "Write the range with no spaces, as in `--elevation-range=-11000,9000`",
  presets: "Name one preset, or none",
  run: "Write it as in `wildmere run --preset meadow --days 10 --set start.rabbit=100`",
  sweep: "Write lists with no spaces, as in `--seeds 1,2,5..9 --vary start.wolf=25,50`",
};

export async function runProgram(program: Command, args: string[]): Promise<void> {
  // A reader such as `head` may close the pipe early, which is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  // There is nowhere left to report this, and a log on a full disk must not bring the server down.
  process.stderr.on("error", () => undefined);
  for (const command of [program, ...program.commands]) {
    const hint = `See \`${command === program ? "" : `${program.name()} `}${command.name()} --help\`.`;
    command.configureOutput({
      outputError: (message, write) =>
        write(
          `${hideCredentials(message)
            .replace(/\.?\s*$/, "")
            .replaceAll("\n", " ")}. ${hint}\n`,
        ),
    });
  }
  for (const command of program.commands.length > 0 ? program.commands : [program]) {
    command.allowExcessArguments().hook("preAction", refuseStrayWord);
  }
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    } else if (error instanceof Refusal) {
      // Exits outright, as a server that could not start may have left something running.
      process.stderr.write(`error: ${error.message}\n`, () => process.exit(BAD_INPUT));
    } else {
      throw error;
    }
  }
}

/** Commander's own message counts the arguments, and names neither the stray one nor the fix. */
function refuseStrayWord(command: Command): void {
  const stray = command.args.at(command.registeredArguments.length);
  if (stray === undefined) return;
  const usage = EXAMPLES[command.name()] ?? "Each value needs its flag";
  throw new Refusal(`${command.name()} did not expect ${quote(hideCredentials(stray))}. ${usage}.`);
}
