import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** The oldest major version of each optional peer that serves, and the one to suggest, which runs on Node 20. */
const PEERS = {
  "json-schema-to-typescript": { oldest: 14, suggested: 16 },
  protobufjs: { oldest: 7, suggested: 8 },
  "quicktype-core": { oldest: 27, suggested: 27 },
};

export type Peer = keyof typeof PEERS;

/** Fails with the one command that installs whichever of these are missing or too old. */
export function requirePeers(names: Peer[]): void {
  const lacking = names
    .map((name) => ({ name, ...PEERS[name], installed: installedVersion(name) }))
    .filter(({ oldest, installed = "0" }) => Number.parseInt(installed, 10) < oldest);
  if (lacking.length === 0) return;
  const needs = lacking.map(({ name, oldest, installed }) =>
    installed ? `${name} ${oldest} or later (${installed} is installed)` : name,
  );
  const packages = lacking.map(({ name, suggested }) => `${name}@${suggested}`);
  throw new Error(`This needs ${needs.join(" and ")}. Run: npm install --save-dev ${packages.join(" ")}`);
}

function installedVersion(name: Peer): string | undefined {
  try {
    return require(`${name}/package.json`).version;
  } catch {
    return undefined;
  }
}
