import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { afterAll, expect, inject, onTestFinished, test } from "vitest";
import { connect } from "../../dist/src/index.js";
import { demoScript, mockAgent } from "../../dist/src/testing/index.js";
import { listen } from "../support/server.js";
import { EXPECTED } from "./expected.js";
import { PEERLESS_ENTRIES, run } from "./install.js";

const project = inject("project");
const agent = await mockAgent(demoScript, { cors: true });
afterAll(() => agent.close());

const find = (program: string) => spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout?.trim();
const nodes = [process.execPath, ...(process.env.OTHER_NODES?.split(delimiter) ?? [])];
const browser = process.env.CHROMIUM ?? find("chromium");
const bundle = (entry: string, options = {}) =>
  build({
    absWorkingDir: project,
    entryPoints: [entry],
    outdir: "built",
    bundle: true,
    format: "esm",
    platform: "browser",
    ...options,
  });

test.each(nodes)("%s runs it, and can require it", async (node) => {
  expect(JSON.parse(await run(project, node, "main.js", agent.url))).toEqual(EXPECTED);
  const program = `require("typed-a2a").connect(process.argv[1]).then((agent) => agent.send("hi")).then(({ text }) => console.log(text))`;
  if ((await run(project, node, "-p", "process.features.require_module")).startsWith("true")) {
    expect(await run(project, node, "--input-type=commonjs", "-e", program, agent.url)).toBe("hi\n");
  }
});

test.each(nodes)("%s runs a plain ES module bundle, away from any package", async (node) => {
  const outdir = join(inject("scratch"), "lambda");
  const { warnings } = await bundle("main.js", { platform: "node", outdir, outExtension: { ".js": ".mjs" } });
  expect(warnings).toEqual([]);
  expect(JSON.parse(await run(outdir, node, "main.mjs", agent.url))).toEqual(EXPECTED);
});

test("`tls` works in a bundle that can load undici, and elsewhere the error says how to get one", async () => {
  const contents = `import { connect } from "typed-a2a";
    connect(process.argv[2], { tls: {} }).then(({ card }) => card.name, (error) => error.message).then(console.log);`;
  const outputOf = async (outfile: string, options: object) => {
    await build({ stdin: { contents, resolveDir: project }, outfile, bundle: true, platform: "node", ...options });
    return run(project, process.execPath, outfile, agent.url);
  };
  const { card } = await connect(agent.url);
  const scratch = inject("scratch");
  expect(await outputOf(join(scratch, "tls.cjs"), { format: "cjs" })).toBe(`${card.name}\n`);
  expect(await outputOf(join(project, "tls.mjs"), { format: "esm", external: ["undici"] })).toBe(`${card.name}\n`);
  expect(await outputOf(join(scratch, "tls.mjs"), { format: "esm" })).toContain("mark undici as external");
});

test("it runs the installed undici", async () => {
  const program = `await (await import("typed-a2a")).connect(process.argv[1]);
    const { cache } = (await import("node:module")).createRequire(import.meta.url);
    console.log(Object.keys(cache).join("\\n"));`;
  expect(await run(project, process.execPath, "--input-type=module", "-e", program, agent.url)).toContain(
    join("node_modules", "undici", "lib", "dispatcher", "client-h1.js"),
  );
});

test.each(["esm", "cjs"])("every entry loads from a minified %s bundle for Node", async (format) => {
  const outfile = join(inject("scratch"), `entries.${format === "esm" ? "mjs" : "cjs"}`);
  const names = PEERLESS_ENTRIES.map((_, index) => `entry${index}`);
  const imports = PEERLESS_ENTRIES.map((entry, index) => `import * as ${names[index]} from "${entry}";`);
  const contents = `${imports.join("")} console.log(JSON.stringify([${names}].map(Object.keys)));`;
  await build({
    stdin: { contents, resolveDir: project },
    outfile,
    bundle: true,
    minify: true,
    platform: "node",
    format,
  });
  const sorted = (output: string) => JSON.parse(output).map((keys) => keys.sort());
  expect(sorted(await run(project, process.execPath, outfile))).toEqual(
    sorted(await run(project, process.execPath, "--input-type=module", "-e", contents)),
  );
});

test.skipIf(!find("bun"))("Bun runs it", async () => {
  expect(JSON.parse(await run(project, "bun", "main.js", agent.url))).toEqual(EXPECTED);
});

test.skipIf(!find("deno"))("Deno runs it", async () => {
  expect(JSON.parse(await run(project, "deno", "run", "--allow-net=127.0.0.1", "main.js", agent.url))).toEqual(
    EXPECTED,
  );
});

test.skipIf(!find("workerd"))("workerd runs it", async () => {
  await bundle("worker.js", { conditions: ["workerd"] });
  const worker = `modules = [(name = "main", esModule = embed "built/worker.js")], compatibilityDate = "2025-01-01", bindings = [(name = "AGENT", text = "${agent.url}")]`;
  const services = `(name = "main", worker = (${worker})), (name = "internet", network = (allow = ["local"]))`;
  writeFileSync(
    join(project, "test.capnp"),
    `using Workerd = import "/workerd/workerd.capnp";\nconst config :Workerd.Config = (services = [${services}]);`,
  );
  expect(JSON.parse(await run(project, "workerd", "test", "test.capnp"))).toEqual(EXPECTED);
});

test.skipIf(!browser)("Chromium runs it under a strict Content-Security-Policy, and is told of CORS", async () => {
  await bundle("page.js", { splitting: true });
  const policy =
    "default-src 'none'; script-src 'self'; connect-src http://127.0.0.1:*; require-trusted-types-for 'script'";
  const site = await listen(({ url }, response) => {
    const isScript = /^\/[\w-]+\.js$/.test(url);
    response.writeHead(200, {
      "content-type": isScript ? "text/javascript" : "text/html",
      "content-security-policy": policy,
    });
    response.end(
      isScript
        ? readFileSync(join(project, "built", url))
        : `<output></output><script type="module" src="/page.js"></script>`,
    );
  });
  const closed = await mockAgent(demoScript);
  const instance = await chromium.launch({ executablePath: browser, args: ["--disable-quic"] });
  onTestFinished(() => Promise.all([instance.close(), site.close(), closed.close()]));
  const page = await instance.newPage();
  await page.goto(`${site.url}/?${new URLSearchParams({ open: agent.url, closed: closed.url })}`);
  expect(JSON.parse(await page.locator("output:not(:empty)").textContent())).toEqual({
    seen: EXPECTED,
    blocked: { code: "UNREACHABLE", message: expect.stringContaining("CORS") },
    violations: [],
  });
});
