import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";

/** Makes "typed-a2a" resolve to the project. A `file:` dependency would copy the project's dependencies into the lock. */
export function setup() {
  const link = join(import.meta.dirname, "node_modules/typed-a2a");
  rmSync(link, { force: true });
  symlinkSync(join(import.meta.dirname, "../.."), link, "junction");
}
