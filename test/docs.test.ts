import { execFile, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { transformSync } from "esbuild";
import { afterAll, describe, expect, test } from "vitest";
import { demoScript, mockAgent } from "../src/testing/index.js";
import { into, publishedProto } from "./codegen/upstream.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
// Inside the project, so that "typed-a2a" resolves to the build.
const SCRATCH = join(ROOT, ".snippets");
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "skills/typed-a2a/SKILL.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

rmSync(SCRATCH, { recursive: true, force: true });
mkdirSync(SCRATCH);
const agent = await mockAgent(demoScript);
afterAll(async () => {
  await agent.close();
  rmSync(SCRATCH, { recursive: true });
});

const read = (page: string) => readFileSync(join(ROOT, page), "utf8");
const snippets = PAGES.flatMap((page) =>
  [...read(page).matchAll(/^```(\w*)\n(.*?)^```/gms)].map(([, language, text], index) => ({
    name: `${page.replace(/\W/g, "-")}-${index + 1}`,
    language,
    text: text.replace(/https:\/\/(agent|other)\.example\.com|localhost:8080|<host, URL or file>|<agent>/g, agent.url),
  })),
);
// test/interop has these packages, and compiles and runs the snippets that need them.
const NEEDS_FRAMEWORK = /from "(@langchain\/|langchain"|@openai\/agents|@mastra\/)/;
const inLanguage = (name: string) =>
  snippets.filter(({ language, text }) => language === name && !NEEDS_FRAMEWORK.test(text));

function run(command: string, args: string[], cwd = SCRATCH) {
  const running = promisify(execFile)(command, args, {
    cwd,
    env: { ...process.env, TOKEN: "a-token", WEBHOOK_SECRET: "a-long-and-random-secret-for-webhooks", NO_COLOR: "1" },
  });
  running.child.stdin.end();
  return running.catch((error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)));
}
const node = (...args: string[]) => run(process.execPath, args);

// The client that the page on regenerating imports, for a revision with the fields that it names.
const revision = publishedProto(
  into("Task", "int64 generation = 90;"),
  into("SendMessageConfiguration", "optional int64 if_generation_match = 90;"),
);
writeFileSync(join(SCRATCH, "a2a.proto"), revision);
await node(join(ROOT, "dist/src/cli/index.js"), "generate", "a2a.proto", "--out", "a2a");
for (const name of ["index", "types"]) {
  const { code } = transformSync(readFileSync(join(SCRATCH, `a2a/${name}.ts`), "utf8"), {
    loader: "ts",
    target: "node20",
  });
  writeFileSync(join(SCRATCH, `a2a/${name}.js`), code);
}

test("every code block is of a kind that is run here, or is output or a CI recipe", () => {
  expect(
    snippets.filter(({ language }) => !["ts", "sh", "python", "text", "console", "json", "yaml"].includes(language)),
  ).toEqual([]);
  expect(inLanguage("ts").length).toBeGreaterThan(20);
});

test("every TypeScript snippet compiles", { timeout: 120_000 }, async () => {
  for (const { name, text } of inLanguage("ts")) writeFileSync(join(SCRATCH, `${name}.ts`), text);
  const compilerOptions = {
    module: "NodeNext",
    target: "ES2023",
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    types: ["node"],
  };
  writeFileSync(join(SCRATCH, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  expect((await node(join(ROOT, "node_modules/typescript/bin/tsc"))).stdout).toBe("");
});

test.each(inLanguage("ts"))("$name runs, and ends by itself", async ({ name, text }) => {
  const isTest = text.includes('from "vitest"');
  const file = `${name}${isTest ? ".test" : ""}.js`;
  writeFileSync(join(SCRATCH, file), transformSync(text, { loader: "ts", target: "node20" }).code);
  writeFileSync(join(SCRATCH, "vitest.config.js"), "export default {};");
  const { stderr } = await (isTest ? node(join(ROOT, "node_modules/vitest/vitest.mjs"), "run", file) : node(file));
  expect(stderr).not.toMatch(/Error/);
});

// The `npm` lines are the project's own commands, which .ci/run runs. The mock agent stands in for demo-server.
const commands = inLanguage("sh")
  .map(({ name, text }) => ({
    name,
    text: text.replace(/^(npm |git |cd |typed-a2a demo-server).*\n/gm, "").replaceAll("npx ", ""),
  }))
  .filter(({ text }) => text.trim());

describe.skipIf(process.platform === "win32")("commands", () => {
  test.each(commands)("$name succeeds", async ({ text }) => {
    const command = `typed-a2a() { "${process.execPath}" "${join(ROOT, "dist/src/cli/index.js")}" "$@"; }`;
    await expect(run("bash", ["-ec", `${command}\n${text}`])).resolves.toBeDefined();
  });
});

test.skipIf(spawnSync("python3", ["--version"]).status !== 0).each(inLanguage("python"))(
  "$name runs on the generated models",
  async ({ text }) => {
    await run(
      process.execPath,
      ["--import", "tsx/esm", "codegen/main.ts", "--lang", "python", "--out", join(SCRATCH, "python")],
      ROOT,
    );
    expect((await run("python3", ["-c", text], join(SCRATCH, "python"))).stdout).toContain("TASK_STATE_WORKING");
  },
);

test("every link leads to a file", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
});
