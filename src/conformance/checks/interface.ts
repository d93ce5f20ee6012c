import type { ErrorCode } from "../../core/errors.js";
import type { Reply } from "../call.js";
import type { CheckInfo } from "../check.js";
import type { Probe } from "../probe.js";
import { isUnserved } from "../refusal.js";

/** It comes first on each interface, and where it fails no other check is run there. */
export const INTERFACE: CheckInfo = {
  id: "interface",
  name: "The interface can be called",
  sections: { "1.0": "8.3.1", "0.3": "5.6.1" },
};

/** These would fail every check alike, and say nothing of how the agent conforms. */
const BARRIERS: readonly (ErrorCode | undefined)[] = [
  "UNREACHABLE",
  "UNAVAILABLE",
  "NOT_ALLOWED",
  "TIMEOUT",
  "EXTENSION_SUPPORT_REQUIRED",
  "VERSION_NOT_SUPPORTED",
];

/** What answered is not an agent that speaks this binding and version, or has no such method. */
function isStranger(reply: Reply): boolean {
  return isUnserved(reply) || (reply.http !== undefined && reply.http.documents[0] === undefined);
}

/** Gives the error that keeps every call from the agent, if there is one. */
export async function barrierTo(probe: Probe): Promise<Reply["error"]> {
  const read = await probe.attempt("getTask", { id: probe.unknownId }, { expected: "TASK_NOT_FOUND" });
  if (read.error?.code === "UNAUTHENTICATED") throw read.error;
  if (BARRIERS.includes(read.error?.code)) return read.error;
  if (!isStranger(read)) return undefined;
  // Some agents lack only GetTask.
  const sent = await probe.attempt("sendMessage", probe.message());
  return isStranger(sent) ? sent.error : undefined;
}
