import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { hasShared, listShared } from "../support/shared.js";

const root = fileURLToPath(new URL("../../", import.meta.url));

test.skipIf(!hasShared)("the built package gets every recorded conversation right", { timeout: 120_000 }, async () => {
  const output = await new Promise((resolve) => {
    execFile(process.execPath, ["../shared/check-answers.mjs"], { cwd: root }, (_, stdout, stderr) =>
      resolve(stdout + stderr),
    );
  });
  const { length } = listShared("answers");
  expect(output).toBe(`${length}/${length} answers\n`);
});
