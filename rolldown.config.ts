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

type Picks = (id: string, graph: ChunkingContext) => boolean;

function loadedBy(file: string): Picks {
  let ids: Set<string> | undefined;
  return (id, graph) => {
    ids ??= loadedWith(resolve(file), graph);
    return ids.has(id);
  };
}

const isInMain = loadedBy("src/index.ts");

/** A chunk for the modules of the main entry that it picks, and that no earlier chunk has taken. */
function sharedChunk(name: string, picks: Picks): CodeSplittingGroup {
  return { debugName: name, name: (id, graph) => (isInMain(id, graph) && picks(id, graph) ? name : null) };
}

/** The other entries share these. Each imports only earlier ones, and only the last loads the HTTP engine. */
const sharedChunks = [
  sharedChunk("guards", loadedBy("generated/validators.ts")),
  sharedChunk("core", loadedBy("src/validate/index.ts")),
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
