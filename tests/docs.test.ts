import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { format } from "prettier";
import { expect, test } from "vitest";
import { GENOME_BITS, PLANT_GENE_GROUPS, PLANT_GENES } from "../shared/content/flora/genes.ts";
import { PLANT_STATUS } from "../shared/content/flora/status.ts";
import { PRESETS } from "../shared/content/presets.ts";
import { LIVE_RULE_KEYS, RULES, type RuleKey } from "../shared/content/rules.ts";

test("docs/rules.md matches the rules and presets; `npm test -- docs --update` rewrites it", async () => {
  const rules = Object.entries(RULES).map(([key, rule]) => {
    const values = rule.type === "choice" ? rule.choices.join(", ") : `${rule.min} to ${rule.max}`;
    const live = LIVE_RULE_KEYS.includes(key as RuleKey) ? "Yes" : "";
    return `| \`${key}\` | ${live} | ${rule.default} | ${values}${rule.type === "integer" ? ", whole" : ""} | ${rule.about} |`;
  });
  const presets = PRESETS.map(({ name, description, rules: changes }) => {
    const settings = Object.entries(changes).map(([key, value]) => `\`${key}=${value}\``);
    return `### ${name}\n\n${description}\n\n${settings.join(", ")}\n`;
  });
  const page = [
    "<!-- Generated from shared/content by `npm test -- docs --update`. -->\n",
    "# Rules and presets\n",
    "Set a rule with `--set RULE=VALUE`, in a preset file, or in `rules` when creating a world over HTTP.",
    "Names ignore case. A server has [lower limits](api.md) on size and numbers than the ranges here.",
    "A live rule can also be changed while a served world runs, and the chronicle says who changed it.\n",
    "| Rule | Live | Default | Values | Meaning |\n|---|---|---|---|---|",
    ...rules,
    "\n## Presets\n\nEach lists the rules that it sets; the rest have their defaults.\n",
    ...presets,
  ].join("\n");
  await expect(await format(page, { parser: "markdown" })).toMatchFileSnapshot("../docs/rules.md");
});

test("docs/plant-genes.md matches the tables of genes and status", async () => {
  const groups = PLANT_GENE_GROUPS.flatMap((name) => [
    `\n### ${name[0].toUpperCase()}${name.slice(1)}\n`,
    "| Gene | Key | Bits | Range | Founder | More of it | The price |\n|---|---|---|---|---|---|---|",
    ...PLANT_GENES.filter(({ group }) => group === name).map(
      ({ name: label, key, bits, min, max, unit, founder, gain, cost }) =>
        `| ${label} | \`${key}\` | ${bits} | ${min} to ${max} ${unit} | ${founder} | ${gain} | ${cost ?? "None: looks alone"} |`,
    ),
  ]);
  const status = Object.entries(PLANT_STATUS).map(
    ([key, { name, unit, keys }]) => `| ${name} | \`${key}\` | ${keys?.join(", ") ?? unit} |`,
  );
  const page = [
    "<!-- Generated from shared/content by `npm test -- docs --update`. -->\n",
    "# A plant's genes and status\n",
    "[Evolving plants](plants.md) says how they are used.\n",
    `## Genes\n\nThere are ${PLANT_GENES.length}, in ${GENOME_BITS} bits, packed in this order.`,
    ...groups,
    `\n## Status\n\nThere are ${status.length} variables.\n`,
    "| Variable | Key | Holds |\n|---|---|---|",
    ...status,
  ].join("\n");
  await expect(await format(page, { parser: "markdown" })).toMatchFileSnapshot("../docs/plant-genes.md");
});

test("every link between the docs leads to a file and a heading, and the README links to every page", () => {
  const root = join(import.meta.dirname, "..");
  const pages = readdirSync(join(root, "docs")).flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : []));
  const proseOf = (page: string) => readFileSync(join(root, page), "utf8").replace(/```.*?```/gs, "");
  const linksOf = (page: string) => proseOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? [];
  const anchorsOf = (page: string) =>
    (proseOf(page).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  function isBroken(page: string, link: string) {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  }
  const broken = ["README.md", ...pages].flatMap((page) =>
    linksOf(page).flatMap((link) => (isBroken(page, link) ? [`${page}: ${link}`] : [])),
  );
  expect(broken).toEqual([]);
  expect(linksOf("README.md")).toEqual(expect.arrayContaining(pages));
});
