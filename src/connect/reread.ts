import type { Protocol } from "../core/protocol.js";
import { readReply } from "../payload/read-reply.js";
import { isMark, upgrade } from "../v03/upgrade.js";

/** The slow path, for a reply that is not clean or has a 0.3 shape. */
export function reread(type: string, payload: unknown, depth: number, protocol: Protocol): unknown {
  const older = { isMark, upgrade: (name: string, value: unknown): unknown => upgrade(name, value, protocol) };
  return readReply(type, payload, depth, older, protocol);
}
