import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const CLIENT = ["core", "payload", "http", "bindings", "v03", "card", "client", "answer", "task"];
const ENTRY = [...CLIENT, "connect"];

/** What each folder may import, beside itself and generated/. */
const ALLOWED = {
  generated: [],
  codegen: ["core"],
  core: [],
  payload: ["core"],
  http: ["core"],
  bindings: ["http", "core"],
  v03: ["bindings", "payload", "core"],
  // A card may be of either version, so its reader needs the card facts of 0.3.
  card: ["v03", "http", "payload", "core"],
  client: ["payload", "core"],
  answer: ["core"],
  task: ["answer", "client", "core"],
  // `verifyCard` is an option of connect, so signing stands below it.
  signing: CLIENT,
  connect: [...CLIENT, "signing"],
  validate: ENTRY,
  auth: ENTRY,
  push: ENTRY,
  otel: ENTRY,
  runtime: [...ENTRY, "validate"],
  conformance: [...ENTRY, "validate"],
  testing: [...ENTRY, "validate", "conformance"],
  tools: [...ENTRY, "auth"],
  ai: ENTRY,
  cli: [...ENTRY, "validate", "testing", "tools", "conformance", "codegen"],
};

const root = new URL("../", import.meta.url);
const { imports: aliases } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

function layerOf(file: string) {
  const [top, folder, below] = file.split("/");
  return top !== "src" ? top : below ? folder : "connect";
}

function importsOf(file: string) {
  const { importedFiles } = ts.preProcessFile(readFileSync(new URL(file, root), "utf8"));
  return importedFiles.flatMap(({ fileName }) => {
    if (fileName.startsWith("#")) return posix.normalize(aliases[fileName]["typed-a2a-source"]);
    return fileName.startsWith(".") && !fileName.endsWith("package.json")
      ? posix.join(posix.dirname(file), fileName)
      : [];
  });
}

const files = ["src", "generated", "codegen"].flatMap((top) =>
  readdirSync(new URL(top, root), { recursive: true })
    .map((file) => `${top}/${file.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith(".ts")),
);

/** One chain of imports for each import that leads back to a file which is still being walked. */
function cyclesIn(graph: Map<string, string[]>) {
  const cycles = [];
  const done = new Set();
  function walk(file, chain) {
    if (chain.includes(file)) cycles.push([...chain.slice(chain.indexOf(file)), file].join(" -> "));
    if (chain.includes(file) || done.has(file)) return;
    for (const target of graph.get(file) ?? []) walk(target, [...chain, file]);
    done.add(file);
  }
  for (const file of graph.keys()) walk(file, []);
  return cycles;
}

test("no file imports itself through others, by types and dynamic imports either", () => {
  expect(cyclesIn(new Map(Object.entries({ a: ["b"], b: ["c", "d"], c: ["b"] })))).toEqual(["b -> c -> b"]);
  const graph = new Map(files.map((file) => [file, importsOf(file).map((target) => target.replace(/\.js$/, ".ts"))]));
  expect(cyclesIn(graph)).toEqual([]);
});

test("imports run one way", () => {
  const edges = files.flatMap((file) => importsOf(file).map((target) => [file, target]));
  const isAllowed = ([from, to]) => [from, ...ALLOWED[from], ...(from === "codegen" ? [] : ["generated"])].includes(to);
  expect(edges.length).toBeGreaterThan(files.length);
  expect(edges.filter((edge) => !isAllowed(edge.map(layerOf))).map((edge) => edge.join(" -> "))).toEqual([]);
});
