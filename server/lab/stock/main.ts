/** `npm run stock`: evolves the stock afresh, and writes it into shared/content. Each nursery has a process of its own. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { StockSpecies } from "../../../shared/content/flora/stock-record.ts";
import { raise, STAGES, type Nursery } from "./nurseries.ts";

const STOCK_FILE = new URL("../../../shared/content/flora/stock.ts", import.meta.url);

async function raiseApart(nursery: Nursery, stock: StockSpecies[]): Promise<StockSpecies[]> {
  const child = fork(fileURLToPath(import.meta.url));
  child.send([nursery, stock]);
  const failure = once(child, "exit").then(() => Promise.reject(new Error(`The ${nursery.preset} nursery stopped.`)));
  const [species] = (await Promise.race([once(child, "message"), failure])) as [StockSpecies[]];
  child.disconnect();
  process.stderr.write(`${nursery.preset}, seed ${nursery.seed}: ${species.length} species\n`);
  return species;
}

async function writeStock(): Promise<void> {
  const stock: StockSpecies[] = [];
  for (const stage of STAGES) stock.push(...(await Promise.all(stage.map((each) => raiseApart(each, stock)))).flat());
  const lines = [
    "/** Written by `npm run stock`. */",
    'import type { StockSpecies } from "./stock-record.ts";\n',
    "// prettier-ignore",
    "export const STOCK: readonly StockSpecies[] = [",
    ...stock.map((species) => `  ${JSON.stringify(species)},`),
    "];\n",
  ];
  await writeFile(STOCK_FILE, lines.join("\n"));
}

if (process.send) {
  process.on("message", ([nursery, stock]: [Nursery, StockSpecies[]]) => process.send?.(raise(nursery, stock)));
} else {
  await writeStock();
}
