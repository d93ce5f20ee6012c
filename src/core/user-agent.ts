import manifest from "../../package.json" with { type: "json" };

/** Firewalls commonly block a request that has none. */
export const USER_AGENT = `typed-a2a/${manifest.version}`;
