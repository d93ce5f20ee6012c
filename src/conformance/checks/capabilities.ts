import { isSettled } from "../../core/states.js";
import { type Check, eachOf, Skip } from "../check.js";
import type { Probe } from "../probe.js";
import { isDenied, isRefusal, refusalFaults } from "../refusal.js";
import { harmlessWebhook } from "./webhooks.js";

/** What the agent does with the methods that a card may or may not declare. */
export const CAPABILITY_CHECKS: readonly Check<Probe>[] = [
  {
    id: "no-streaming",
    name: "Without the capability, a stream is UnsupportedOperationError",
    sections: { "1.0": "3.3.4" },
    run(probe) {
      if (probe.endpoint.card.capabilities.streaming) throw new Skip("the card declares streaming");
      return eachOf([
        () => probe.refusal("UNSUPPORTED_OPERATION", "sendStreamingMessage", probe.message({}, {})),
        () => probe.refusal("UNSUPPORTED_OPERATION", "subscribeToTask", { id: probe.seen.task?.id ?? probe.unknownId }),
      ]);
    },
  },
  {
    id: "no-webhooks",
    name: "Without the capability, a webhook is PushNotificationNotSupportedError",
    sections: { "1.0": "3.3.4", "0.3": "8.2" },
    async *run(probe) {
      const { card, version } = probe.endpoint;
      if (card.capabilities.pushNotifications) throw new Skip("the card declares pushNotifications");
      const { task } = probe.seen;
      const webhook = harmlessWebhook(probe, task && isSettled(task.status.state) ? task.id : probe.unknownId);
      const { taskId, id } = webhook;
      const expected = "PUSH_NOTIFICATION_NOT_SUPPORTED";
      const created = await probe.call("createTaskPushNotificationConfig", webhook, { expected });
      const code = created.error?.code;
      if (!code) probe.webhooks.add(webhook);
      // In 0.3 these methods are optional, and only this one is named with the error.
      if (version === "0.3" && (code === "METHOD_NOT_FOUND" || code === "UNSUPPORTED_OPERATION")) return;
      yield* refusalFaults(created, probe.endpoint);
      if (version === "0.3") return;
      yield* await probe.refusal(expected, "getTaskPushNotificationConfig", { taskId, id });
      yield* await probe.refusal(expected, "listTaskPushNotificationConfigs", { taskId });
      yield* await probe.refusal(expected, "deleteTaskPushNotificationConfig", { taskId, id });
    },
  },
  {
    id: "no-extended-card",
    name: "Without the capability, the extended card is UnsupportedOperationError",
    sections: { "1.0": "3.3.4" },
    run(probe) {
      if (probe.endpoint.card.capabilities.extendedAgentCard) throw new Skip("the card declares extendedAgentCard");
      return probe.refusal("UNSUPPORTED_OPERATION", "getExtendedAgentCard", {});
    },
  },
  {
    id: "extended-card",
    name: "The extended card is given, or is ExtendedAgentCardNotConfiguredError",
    sections: { "1.0": "3.1.11", "0.3": "7.10" },
    async *run(probe) {
      if (!probe.endpoint.card.capabilities.extendedAgentCard)
        throw new Skip("the card does not declare extendedAgentCard");
      const expected = "EXTENDED_AGENT_CARD_NOT_CONFIGURED";
      const reply = await probe.call("getExtendedAgentCard", {}, { expected });
      if (isDenied(reply)) throw new Skip("it needs other credentials");
      if (reply.error && !isRefusal(reply, expected, probe.endpoint)) yield reply.error.message;
    },
  },
];
