/** The import rules are only worth having if they catch what they should. */
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
const CONFIG = ".oxlintrc.imports.json";

const FORBIDDEN = {
  "shared/content/a.ts": "../protocol/x.ts",
  "shared/protocol/a.ts": "../sim/x.ts",
  "shared/sim/land/a.ts": "../../../server/x.ts",
  "shared/sim/b.ts": "node:fs",
  "shared/sim/c.ts": "../protocol/state.ts",
  "shared/sim/d.ts": "@colyseus/schema",
  "server/a.ts": "../client/x.ts",
  "client/a.ts": "../server/x.ts",
  "client/ui/b.tsx": "../../shared/sim/index.ts",
  "server/cycle-one.ts": "./cycle-two.ts",
  "server/cycle-two.ts": "./cycle-one.ts",
};
const ALLOWED = {
  "shared/protocol/fine.ts": "../content/x.ts",
  "shared/sim/fine.ts": "../protocol/acts.ts",
  "server/fine.ts": "../shared/sim/index.ts",
  "client/fine.ts": "../shared/protocol/state.ts",
};

test("each wrong-way import and each cycle is reported, and nothing else", () => {
  const folder = mkdtempSync(join(tmpdir(), "wildmere-imports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(ROOT, CONFIG), join(folder, CONFIG));
  for (const [file, source] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `import { value } from "${source}";\nexport const copy = value;\n`);
  }
  const oxlint = [join(ROOT, "node_modules/oxlint/bin/oxlint"), "-c", CONFIG, "--format", "json"];
  const { diagnostics } = JSON.parse(spawnSync(process.execPath, oxlint, { cwd: folder, encoding: "utf8" }).stdout);
  const reported = diagnostics.map(({ filename }: { filename: string }) => filename.replaceAll("\\", "/"));
  expect(new Set(reported)).toEqual(new Set(Object.keys(FORBIDDEN)));
});
