import type { TypeName } from "../../generated/types.js";
import { lazy } from "../core/lazy.js";

const withReaders = lazy(() => Promise.all([import("../payload/read-reply.js"), import("../v03/upgrade.js")]));

/** The slow path, for a reply that is not clean or has a 0.3 shape. Its code is loaded by the first such reply. */
export function reread(type: TypeName, payload: unknown, depth: number): unknown {
  return withReaders(([{ readReply }, v03]) => readReply(type, payload, depth, v03));
}
