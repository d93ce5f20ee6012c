import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { subset } from "semver";
import { expect, inject, test } from "vitest";
import { browserBundle, WHOLE_CLIENT } from "../../scripts/bench/race/bundle.js";
import { ENTRIES, installInto, MANIFEST, PEERLESS_ENTRIES, ROOT, run } from "./install.js";

const [project, tarball, scratch] = [inject("project"), inject("tarball"), inject("scratch")];
const tool = (name: string) => join(ROOT, "node_modules/.bin", name);

test("only what users need is packed", async () => {
  const files = (await run(scratch, "tar", "-tzf", tarball)).trim().split("\n");
  const needed =
    /^package\/(dist\/(src|generated|codegen|chunks)\/.*\.(js|js\.map|d\.ts)|schema\/[^/]+\.json|generated\/openapi\.json|skills\/.*|package\.json|LICENSE|README\.md|CHANGELOG\.md)$/;
  expect(files.filter((file) => !needed.test(file))).toEqual([]);
});

test("no other package is built in", () => {
  const dist = join(project, "node_modules/typed-a2a/dist");
  const maps = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".js.map"));
  const sources = maps.flatMap((file) => JSON.parse(readFileSync(join(dist, file), "utf8")).sources);
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((source) => source.includes("node_modules"))).toEqual([]);
});

test("every entry and the command load with no optional peer", async () => {
  for (const peer of Object.keys(MANIFEST.peerDependencies))
    expect(existsSync(join(project, "node_modules", peer)), peer).toBe(false);
  for (const entry of PEERLESS_ENTRIES)
    expect(
      Number(
        await run(
          project,
          process.execPath,
          "-e",
          `import("${entry}").then((module) => console.log(String(Object.keys(module).length)))`,
        ),
      ),
      entry,
    ).toBeGreaterThan(0);
  expect(
    await run(
      project,
      process.execPath,
      "--input-type=commonjs",
      "-p",
      `require("typed-a2a/schema.json").title + require("typed-a2a/openapi.json").openapi`,
    ),
  ).toBe("A2A3.1.0\n");
  expect(await run(project, "npx", "--no", "--", "typed-a2a", "--help")).toContain("validate");
});

test("publint and attw find nothing", async () => {
  expect(await run(ROOT, tool("publint"), "run", tarball, "--strict")).toContain("All good");
  // attw exits non-zero on a problem. The rule that is left out only says that the package is an ES module.
  const report = await run(ROOT, tool("attw"), tarball, "--ignore-rules", "cjs-resolves-to-esm", "--format", "ascii");
  expect(report.match(/^node10: 🟢 *$/gm)).toHaveLength(ENTRIES.length);
  expect(report.match(/^node16 \(from ESM\): 🟢 \(ESM\)/gm)).toHaveLength(ENTRIES.length);
});

test.each([
  [
    "for Node",
    { module: "NodeNext", lib: ["ES2022"], types: ["node"], typeRoots: [join(ROOT, "node_modules/@types")] },
  ],
  ["for a browser", { module: "ESNext", moduleResolution: "Bundler", lib: ["ES2022", "DOM"], types: [] }],
  ["with node10 resolution", { module: "ESNext", moduleResolution: "Node10", lib: ["ES2022", "DOM"], types: [] }],
])("a user's tsc %s passes without skipLibCheck", async (_, options) => {
  const imports = PEERLESS_ENTRIES.map((entry, index) => `export * as entry${index} from "${entry}";`);
  const use = `import { connect } from "typed-a2a";\nexport const text: string = (await (await connect("a.example", { auth: undefined })).send("a", { taskId: undefined })).text;`;
  writeFileSync(join(project, "user.ts"), [...imports, use].join("\n"));
  const compilerOptions = {
    target: "ES2022",
    strict: true,
    exactOptionalPropertyTypes: true,
    noEmit: true,
    ...options,
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["user.ts"] }));
  expect(await run(project, tool("tsc"))).toBe("");
});

test("it installs from a git URL", async () => {
  const fromGit = await installInto(join(scratch, "from-git"), `git+${pathToFileURL(ROOT)}`);
  expect(
    await run(
      fromGit,
      process.execPath,
      "-e",
      `import("typed-a2a").then(({ connect }) => console.log(typeof connect))`,
    ),
  ).toBe("function\n");
});

test("the entries share one A2AError, and a stack trace can name the source", async () => {
  const program = `
    import { A2AError, connect } from "typed-a2a";
    import { clientCredentials } from "typed-a2a/auth";
    import { validate } from "typed-a2a/validate";
    const attempts = [() => connect(5), () => clientCredentials({}), () => validate("Tusk", {})];
    for (const attempt of attempts) {
      const error = await Promise.resolve().then(attempt).catch((error) => error);
      console.log(error instanceof A2AError, /typed-a2a.src.\\S+\\.ts:/.test(error.stack));
    }`;
  expect(await run(project, process.execPath, "--enable-source-maps", "--input-type=module", "-e", program)).toBe(
    "true true\n".repeat(3),
  );
});

test.each([
  [["--help"], ["basics", "command"]],
  [
    ["validate", "task.json"],
    ["basics", "command", "core", "guards", "rolldown-runtime", "validate", "validate-command"],
  ],
])("the command's %j loads only the chunks that it needs", async (args, chunks) => {
  writeFileSync(join(project, "task.json"), JSON.stringify({ id: "t", status: { state: "TASK_STATE_WORKING" } }));
  const bin = join("node_modules/typed-a2a", MANIFEST.bin["typed-a2a"]);
  const output = await run(project, process.execPath, "--import", "./list-loads.js", bin, ...args);
  expect([...output.matchAll(/^loaded .*chunks\/(.*)\.js$/gm)].map(([, name]) => name).sort()).toEqual(chunks);
});

test("engines admits no Node that a dependency refuses", () => {
  const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  const ranges = Object.values(packages).flatMap(({ engines }) => engines?.node ?? []);
  expect(ranges.length).toBeGreaterThan(1);
  expect(ranges.filter((range) => !subset(MANIFEST.engines.node, range))).toEqual([]);
});

test("the whole browser client stays small, and holds none of Node's modules, gRPC or eval", async () => {
  const { gzipped, code } = await browserBundle(WHOLE_CLIENT, project);
  expect(gzipped).toBeLessThanOrEqual(70_000);
  expect(code).not.toMatch(/["']node:|\beval\(|\bFunction\(|grpc-status-details-bin/);
});

test("one validator does not pull in the rest", async () => {
  const { gzipped, code } = await browserBundle(`export { isMessage } from "typed-a2a/validate";`, project);
  expect(gzipped).toBeLessThan(2000);
  expect(code).not.toContain("supportedInterfaces");
});
