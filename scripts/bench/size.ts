import { fileURLToPath } from "node:url";
import { browserBundle, WHOLE_CLIENT } from "./race/bundle.js";
import { printHeader, printRow } from "./race/report.js";

const IMPORTS = {
  "all of `typed-a2a`": WHOLE_CLIENT,
  "`validate` from `typed-a2a/validate`": 'export { validate } from "typed-a2a/validate";',
  "one guard, such as `isMessage`": 'export { isMessage } from "typed-a2a/validate";',
};
const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

printHeader("Import", "Minified", "Gzipped");
for (const [name, program] of Object.entries(IMPORTS)) {
  const { code, gzipped } = await browserBundle(program, fileURLToPath(new URL(".", import.meta.url)));
  printRow(name, kilobytes(Buffer.byteLength(code)), kilobytes(gzipped));
}
