/** The table of docs/challenges.md: `npx tsx tests/bench/challenges.ts [NAMES] [LUCKS]`. */
import { CHALLENGES } from "../../shared/content/challenges.ts";
import { IDLE, playChallenge, SCRIPTS } from "../support/challengers.ts";

const [names = CHALLENGES.map(({ name }) => name).join(), lucks = "10"] = process.argv.slice(2);
for (const name of names.split(",")) {
  for (const [player, script] of Object.entries({ scripted: SCRIPTS[name], idle: IDLE })) {
    const games = Array.from({ length: Number(lucks) }, (_, luck) => playChallenge(name, script, luck).scorecard);
    const wonOn = games.filter(({ outcome }) => outcome === "won").map(({ readings }) => readings.length - 1);
    console.log(`${name}, ${player}: won ${wonOn.length} of ${games.length}, on days ${wonOn.join(", ") || "-"}`);
  }
}
