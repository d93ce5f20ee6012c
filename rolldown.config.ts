import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type ChunkingContext, type CodeSplittingGroup, defineConfig, type Plugin } from "rolldown";

const { exports, imports, bin, dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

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

const VALIDATE = "src/validate/index.ts";
const isInMain = loadedBy("src/index.ts");
const isInValidate = loadedBy(VALIDATE);

/** A chunk for the modules of the main entry that it picks, and that no earlier chunk has taken. */
function sharedChunk(name: string, picks: Picks): CodeSplittingGroup {
  return { debugName: name, name: (id, graph) => (isInMain(id, graph) && picks(id, graph) ? name : null) };
}

/** The other entries share these. Each imports only earlier ones, and only "connect" loads the HTTP engine. */
const sharedChunks: CodeSplittingGroup[] = [
  sharedChunk("guards", loadedBy("generated/validators.ts")),
  sharedChunk("core", isInValidate),
  sharedChunk("client", (id, graph) => !loadedWith(id, graph).has("#engine")),
  sharedChunk("connect", () => true),
  // With no code in the entry's own file, a bundler can take one guard from it and nothing else.
  {
    debugName: "validate",
    name: (id, graph) => (id !== resolve(VALIDATE) && isInValidate(id, graph) ? "validate" : null),
  },
];

/**
 * What users install, Node's modules and the `#` names of `imports` are resolved where the package runs. Any other
 * package is built in. So are the files of undici that we import by path: they are no public API, and this way users
 * run the tested ones.
 */
function isExternal(id: string): boolean {
  const isOf = (name: string): boolean => id === name || id.startsWith(`${name}/`);
  const isInstalled = Object.keys({ ...dependencies, ...peerDependencies }).some(isOf);
  return /^(node:|#)/.test(id) || (isInstalled && !id.startsWith("undici/"));
}

/** undici is CommonJS, and a user's ES module bundle has no `require` with which to load Node's modules. */
const undiciWithoutRequire: Plugin = {
  name: "undici-without-require",
  transform: {
    filter: { id: /node_modules[\\/]undici[\\/]/ },
    handler: (code) => ({ code: code.replaceAll("require('node:", "process.getBuiltinModule('node:"), map: null }),
  },
};

/** The licence of each package that is built in ships with it. */
const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const found = [...this.getModuleIds()].map((id) => /^(.*node_modules[\\/]((?:@.+?[\\/])?.+?))[\\/]/.exec(id));
    for (const [name, folder] of new Map(found.flatMap((match) => (match ? [[match[2], match[1]]] : []))))
      this.emitFile({ type: "asset", fileName: `licenses/${name}.txt`, source: readFileSync(`${folder}/LICENSE`) });
  },
};

export default defineConfig({
  input: Object.fromEntries(entries.map((name) => [name, `${name}.ts`])),
  external: isExternal,
  platform: "neutral",
  plugins: [undiciWithoutRequire, licences],
  preserveEntrySignatures: "strict",
  output: {
    dir: "dist",
    cleanDir: true,
    sourcemap: true,
    chunkFileNames: "chunks/[name].js",
    codeSplitting: { groups: sharedChunks },
  },
});
