import { quote } from "../../core/errors.js";
import { isTerminal } from "../../core/states.js";
import { type Check, Skip } from "../check.js";
import { type Probe, resultOf, type Webhook } from "../probe.js";
import { isDeclined, isRefusal } from "../refusal.js";
import { findWaitingTask, finishedTask, needsCapability } from "../subjects.js";

/** A webhook at an unused path of the agent itself, so that no check can make the agent call anyone else. */
export function harmlessWebhook({ endpoint }: Probe, taskId: string): Webhook {
  const id = crypto.randomUUID();
  return { taskId, id, url: `${endpoint.url.origin}/typed-a2a-conformance/${id}` };
}

function ownWebhooks(probe: Probe): Webhook[] {
  needsCapability(probe, "pushNotifications");
  const { seen } = probe;
  if (!seen.webhooks) throw new Skip("no webhook was created");
  return seen.webhooks;
}

/** The addresses of a task's webhooks. The checks make two, which fill two pages at most. */
async function listedUrls(probe: Probe, taskId = ""): Promise<string[]> {
  const urls: string[] = [];
  let pageToken: string | undefined;
  for (let pages = 0; pages === 0 || (pageToken && pages < 2); pages++) {
    const page = await probe.result("listTaskPushNotificationConfigs", { taskId, pageToken });
    urls.push(...(page.configs ?? []).map(({ url }) => url));
    pageToken = page.nextPageToken;
  }
  return urls;
}

export const WEBHOOK_CHECKS: readonly Check<Probe>[] = [
  {
    id: "webhook-create",
    name: "A webhook can be created, and gets an id",
    sections: { "1.0": "3.1.7", "0.3": "7.5" },
    after: ["get-task"],
    async *run(probe) {
      needsCapability(probe, "pushNotifications");
      // A task that waits or has finished has no news, so nothing is posted while the webhooks exist.
      const { id: taskId, status } = (await findWaitingTask(probe)) ?? finishedTask(probe);
      const created: Webhook[] = [];
      for (const webhook of [harmlessWebhook(probe, taskId), harmlessWebhook(probe, taskId)]) {
        const reply = await probe.call("createTaskPushNotificationConfig", webhook);
        if (isDeclined(reply, probe.endpoint))
          throw new Skip(`the agent may refuse this address or task, and did: ${reply.error?.message}`);
        if (reply.error?.code === "INVALID_RESPONSE" || reply.error?.code === "TIMEOUT") probe.webhooks.add(webhook);
        const { id, url } = resultOf(reply);
        const stored = { ...webhook, id: id || webhook.id };
        probe.webhooks.add(stored);
        created.push(stored);
        if (url !== webhook.url) yield `The webhook for ${quote(webhook.url)} came back with ${quote(url)}.`;
        if (!id && probe.endpoint.version === "1.0") yield "The webhook came back with no id.";
      }
      // A webhook need only be kept until its task has finished.
      const [list] = isTerminal(status.state)
        ? (await probe.attempt("listTaskPushNotificationConfigs", { taskId })).values
        : [];
      if (!isTerminal(status.state) || list?.configs?.length) probe.seen.webhooks = created;
    },
  },
  {
    id: "webhook-get",
    name: "Each webhook can be read by its id",
    sections: { "1.0": "3.1.8", "0.3": "7.6" },
    after: ["webhook-create"],
    async *run(probe) {
      for (const { taskId, id, url } of ownWebhooks(probe)) {
        const reply = await probe.call("getTaskPushNotificationConfig", { taskId, id });
        // As sent, since the client makes up for a 0.3 agent that gives the wrong one.
        const isAskedFor =
          resultOf(reply).url === url && reply.sent.every((sent) => JSON.stringify(sent).includes(url));
        if (!isAskedFor) yield "Asked for one of a task's webhooks, the agent gave another.";
      }
    },
  },
  {
    id: "webhook-list",
    name: "A task's list has all its webhooks",
    sections: { "1.0": "3.1.9", "0.3": "7.7" },
    after: ["webhook-get"],
    async *run(probe) {
      const webhooks = ownWebhooks(probe);
      const urls = await listedUrls(probe, webhooks[0]?.taskId);
      const found = webhooks.filter(({ url }) => urls.includes(url));
      if (found.length < webhooks.length) yield `The list has ${found.length} of the ${webhooks.length} webhooks.`;
    },
  },
  {
    id: "webhook-unknown",
    name: "Reading an unknown webhook is TaskNotFoundError",
    sections: { "1.0": "3.1.8" },
    after: ["webhook-get", "unknown-task"],
    run(probe) {
      const taskId = ownWebhooks(probe)[0]?.taskId ?? "";
      return probe.refusal("TASK_NOT_FOUND", "getTaskPushNotificationConfig", { taskId, id: probe.unknownId });
    },
  },
  {
    id: "webhook-delete",
    name: "Deleting a webhook removes that one, and on 1.0 can be repeated",
    sections: { "1.0": "3.1.10", "0.3": "7.8" },
    after: ["webhook-list"],
    async *run(probe) {
      const webhooks = ownWebhooks(probe);
      for (const [index, webhook] of webhooks.entries()) {
        const { taskId, id } = webhook;
        await probe.result("deleteTaskPushNotificationConfig", { taskId, id });
        const urls = await listedUrls(probe, taskId);
        if (urls.includes(webhook.url)) return yield "A deleted webhook is still listed.";
        probe.webhooks.delete(webhook);
        if (!webhooks.slice(index + 1).every(({ url }) => urls.includes(url)))
          return yield "Deleting one webhook removed another.";
        if (probe.endpoint.version === "0.3") continue;
        // The effect must be the same, but section 3.3.2 lets the answer be that the webhook is not found.
        const again = await probe.call("deleteTaskPushNotificationConfig", { taskId, id });
        if (again.error && !isRefusal(again, "TASK_NOT_FOUND", probe.endpoint))
          return yield `When it was repeated, ${again.error.message}`;
      }
    },
  },
];
