import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** Fails with the command that installs whichever of these optional peers are missing. */
export function requirePeers(names: string[]): void {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const { peerDependencies } = require("typed-a2a/package.json");
  // The newest major version that we work with.
  const packages = missing.map((name) => `${name}@${/(\d+)[\d.]*$/.exec(peerDependencies[name])?.[1]}`);
  throw new Error(`This needs ${missing.join(" and ")}. Run: npm install --save-dev ${packages.join(" ")}`);
}

function isInstalled(name: string): boolean {
  try {
    require.resolve(name);
    return true;
  } catch {
    return false;
  }
}
