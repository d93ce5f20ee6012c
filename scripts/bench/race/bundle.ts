import { gzipSync } from "node:zlib";
import { build } from "esbuild";

export const WHOLE_CLIENT = 'export * from "typed-a2a";';

/** One unsplit bundle, with all that it could ever load but the two libraries that only `verifyCard` needs. */
export async function browserBundle(contents: string, resolveDir: string): Promise<{ code: string; gzipped: number }> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    external: ["jose", "canonicalize"],
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  const code = outputFiles.map(({ text }) => text).join("");
  return { code, gzipped: gzipSync(code).length };
}
