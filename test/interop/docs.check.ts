import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { demoScript, mockAgent } from "typed-a2a/testing";
import { afterAll, expect, test } from "vitest";
import { ROOT } from "./support.ts";

/** The snippets that test/docs.test.ts leaves out, since only this package installs what they import. */
const NEEDS_FRAMEWORK = /from "(@langchain\/|langchain"|@openai\/agents|@mastra\/)/;
const SCRATCH = join(import.meta.dirname, ".snippets");

const agent = await mockAgent(demoScript);
rmSync(SCRATCH, { recursive: true, force: true });
mkdirSync(SCRATCH);
afterAll(async () => {
  await agent.close();
  rmSync(SCRATCH, { recursive: true });
});

const guides = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", "CHANGELOG.md", ...guides.map((name) => `docs/${name}`)];
const snippets = pages.flatMap((page) =>
  [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```ts\n(.*?)^```/gms)]
    .map(([, text], index) => ({ file: `${page.replace(/\W/g, "-")}-${index + 1}.ts`, text }))
    .filter(({ text }) => NEEDS_FRAMEWORK.test(text)),
);
for (const { file, text } of snippets)
  writeFileSync(join(SCRATCH, file), text.replaceAll("https://agent.example.com", agent.url));

const node = (...args: string[]) =>
  promisify(execFile)(process.execPath, args, { cwd: SCRATCH }).catch((error) =>
    Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );

test("the snippets and the adapters compile against the frameworks' own types", { timeout: 300_000 }, async () => {
  expect(snippets.length).toBeGreaterThanOrEqual(4);
  const compilerOptions = {
    module: "NodeNext",
    target: "ES2023",
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: ["node"],
  };
  writeFileSync(
    join(SCRATCH, "tsconfig.json"),
    JSON.stringify({ compilerOptions, include: ["*.ts", "../adapters.ts"] }),
  );
  expect((await node(join(ROOT, "node_modules/typescript/bin/tsc"))).stdout).toBe("");
});

test.each(snippets)("$file runs, and ends by itself", { timeout: 60_000 }, async ({ file }) => {
  expect((await node(file)).stderr).not.toMatch(/Error/);
});
