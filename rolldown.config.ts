import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type ChunkingContext, defineConfig } from "rolldown";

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

/** What a file imports statically, however indirectly. */
function importedBy(file: string): Picks {
  let ids: Set<string> | undefined;
  return (id, graph) => {
    ids ??= loadedWith(resolve(file), graph);
    return ids.has(id) && id !== resolve(file);
  };
}

const VALIDATE_COMMAND = "src/cli/validate/run.ts";
const isInMain = importedBy("src/index.ts");
const isInCommand = importedBy("src/cli/index.ts");
const isInValidateEntry = importedBy("src/validate/index.ts");
const isInValidateCommand = importedBy(VALIDATE_COMMAND);
const isInVerifier = importedBy("src/signing/verify-document.ts");
const TRANSPORTS = ["src/http/node-engine.ts", "src/bindings/grpc/index.ts", "src/v03/index.ts"].map(importedBy);
const isLibrary = (id: string): boolean => !id.startsWith(resolve("src/cli"));
const isForValidating: Picks = (id, graph) =>
  isLibrary(id) && (isInValidateEntry(id, graph) || isInValidateCommand(id, graph));

/**
 * A module goes into the first chunk that picks it, with what it imports, and rolldown places the rest. The command's
 * chunks come last and hold none of the library, so that a user's bundle never reaches the command's optional peers.
 */
const CHUNKS: Record<string, Picks> = {
  basics: (id, graph) => isLibrary(id) && isInCommand(id, graph),
  guards: (id) => id === resolve("generated/validators.ts"),
  // Calling and validating share this one, and neither loads the other's own code.
  core: (id, graph) => id === resolve("generated/protocol.ts") || (isInMain(id, graph) && isForValidating(id, graph)),
  // The HTTP engine and the code that loads on demand import this one, and the next imports them. A bundler that does
  // not split code must wrap all that such code imports, so it holds no more than they need.
  transport: (id, graph) => isInMain(id, graph) && TRANSPORTS.some((isImported) => isImported(id, graph)),
  client: isInMain,
  // A bundler keeps all of a chunk that loads on demand, so what signs a card stays out of the one that verifies it.
  signing: isInVerifier,
  validate: isForValidating,
  command: isInCommand,
  "validate-command": (id, graph) => id === resolve(VALIDATE_COMMAND) || isInValidateCommand(id, graph),
};

/** What users install, Node's modules and the `#` names of `imports` are resolved where the package runs. */
function isExternal(id: string): boolean {
  const isOf = (name: string): boolean => id === name || id.startsWith(`${name}/`);
  return /^(node:|#)/.test(id) || Object.keys({ ...dependencies, ...peerDependencies }).some(isOf);
}

export default defineConfig({
  input: Object.fromEntries(entries.map((name) => [name, `${name}.ts`])),
  external: isExternal,
  platform: "neutral",
  preserveEntrySignatures: "strict",
  output: {
    dir: "dist",
    cleanDir: true,
    sourcemap: true,
    // Node reads them at every start, and the declarations and source maps have them too.
    comments: { jsdoc: false },
    chunkFileNames: "chunks/[name].js",
    codeSplitting: {
      groups: Object.entries(CHUNKS).map(([name, picks]) => ({
        debugName: name,
        name: (id, graph) => (picks(id, graph) ? name : null),
      })),
    },
  },
});
