import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type ChunkingContext, type CodeSplittingGroup, defineConfig, type Plugin } from "rolldown";

const { exports, imports, bin } = JSON.parse(readFileSync("package.json", "utf8"));

/** Every built file that package.json names is an entry, so a new export needs no change here. */
const entries = [...JSON.stringify([exports, imports, bin]).matchAll(/dist\/([^"]+)\.js"/g)].map(([, name]) => name);

/** A module and all that it imports statically. */
function loadedWith(id: string, graph: ChunkingContext): Set<string> {
  const ids = new Set([id]);
  for (const each of ids) for (const imported of graph.getModuleInfo(each)?.importedIds ?? []) ids.add(imported);
  return ids;
}

/** A chunk for the modules of the main entry that `holds` picks, and that no earlier chunk has taken. */
function sharedChunk(name: string, holds: (id: string, graph: ChunkingContext) => boolean): CodeSplittingGroup {
  const isInMain = (id: string, graph: ChunkingContext): boolean => loadedWith(resolve("src/index.ts"), graph).has(id);
  return { debugName: name, name: (id, graph) => (isInMain(id, graph) && holds(id, graph) ? name : null) };
}

/** The other entries share these. Only the last one loads the HTTP engine, so validating never does. */
const sharedChunks = [
  sharedChunk("protocol", (id) => /[\\/]generated[\\/][^\\/]+$/.test(id)),
  sharedChunk("core", (id) => /[\\/]src[\\/](core|payload)[\\/]/.test(id)),
  sharedChunk("client", (id, graph) => !loadedWith(id, graph).has("#engine")),
  sharedChunk("connect", () => true),
];

/**
 * The files of undici that we import by path are no public API, so the tested version of them is built in. They are
 * CommonJS, and an ES module bundle has no `require` with which to load Node's modules.
 */
const undiciFiles: Plugin = {
  name: "undici-files",
  transform: {
    filter: { id: /node_modules[\\/]undici[\\/]/ },
    handler: (code) => ({ code: code.replaceAll("require('node:", "process.getBuiltinModule('node:"), map: null }),
  },
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "undici-LICENSE", source: readFileSync("node_modules/undici/LICENSE") });
  },
};

export default defineConfig({
  input: Object.fromEntries(entries.map((name) => [name, `./${name}.ts`])),
  // Packages, Node's modules and the `#` names of package.json's `imports` are resolved where the package runs.
  external: /^(?!undici\/|[a-z]:[\\/])[@#a-z]/,
  platform: "neutral",
  plugins: [undiciFiles],
  preserveEntrySignatures: "strict",
  output: {
    dir: "dist",
    cleanDir: true,
    sourcemap: true,
    chunkFileNames: "chunks/[name].js",
    codeSplitting: { groups: sharedChunks },
  },
});
