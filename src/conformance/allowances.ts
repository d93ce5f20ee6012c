import type { Endpoint, Reply } from "./call.js";
import { isRefusal } from "./refusal.js";

// 0.3 lets an agent that streams, or that takes a webhook, leave out the other methods of that capability.
const OPTIONAL_IN_03 = /^(SubscribeToTask|(Get|List|Delete)TaskPushNotificationConfigs?)$/;

export function isOptional({ method }: Reply, { version }: Endpoint): boolean {
  return version === "0.3" && OPTIONAL_IN_03.test(method.name);
}

export interface Circumstances {
  /** The request names an id that the check made up. */
  namesUnknownId: boolean;
  /** The agent has taken a message from this caller. */
  isAdmitted: boolean;
}

/** Why the specification allows this refusal, if it does, where a check wanted a result or another error. */
export function allowanceFor(reply: Reply, endpoint: Endpoint, known: Circumstances): string | undefined {
  const code = reply.error?.code;
  // Section 3.3.2 gives no order to the errors of a request that has two faults.
  const isAboutId =
    isRefusal(reply, "INVALID_PARAMS", endpoint) || (code === "TASK_NOT_FOUND" && reply.method.capability);
  if (known.namesUnknownId && isAboutId) return "the agent refused an id that the check made up";
  if (known.isAdmitted && code === "PERMISSION_DENIED") return "the agent keeps this call from your credential";
  if (known.isAdmitted && code === "RATE_LIMITED") return "the agent limited the rate of calls";
  if (code === "UNSUPPORTED_OPERATION" && isOptional(reply, endpoint)) return "the agent leaves this method out";
  const takesText = inputModes(endpoint).some((mode) => /^(text|\*)/i.test(mode));
  return code === "CONTENT_TYPE_NOT_SUPPORTED" && !takesText ? "the agent takes no text" : undefined;
}

export function inputModes({ card }: Endpoint): string[] {
  return [...card.defaultInputModes, ...card.skills.flatMap((skill) => skill.inputModes ?? [])];
}
