import { isBase64, isTimestamp } from "../../../generated/formats.js";
import type { Part } from "../../../generated/types.js";
import { roleOf } from "../../answer/markers.js";
import { quote } from "../../core/errors.js";
import { type Located, repeats } from "./located.js";
import type { Rule } from "./rule.js";
import type { StreamEvent } from "./stream-event.js";
import { isOldVersion, isProgressMessage, type Step } from "./stream-state.js";

/** Fewer status messages in a row than this read as progress, however they are spaced. */
const TOKEN_RUN = 3;

/** Each message or artifact of the event that has such a part. */
function holding({ message, artifacts }: StreamEvent, test: (part: Part) => boolean): Located[] {
  return (message ? [message, ...artifacts] : artifacts).filter(({ value }) => value.parts.some(test));
}

/** Judged by its start, and only where that is too long to be base64 by chance. */
function isEncodedTwice({ raw = "" }: Part): boolean {
  return raw.length >= 12 && isBase64(atob(raw.slice(0, 256)));
}

/** Rules about what one event holds. */
export const eventRules: readonly Rule<Step>[] = [
  {
    name: "duplicate-artifact-id",
    severity: "error",
    section: "4.1.7",
    reason: "Each artifact of a task has an id of its own. Clients keep only one artifact for each id.",
    check({ event: { artifacts } }, report) {
      if (artifacts.length < 2) return;
      const ids = artifacts.map(({ path, value }) => ({ path: `${path}/artifactId`, value: value.artifactId }));
      for (const { path, value } of repeats(ids)) report(path, `${quote(value)} is also an earlier artifact's id`);
    },
  },
  {
    name: "state-unknown",
    severity: "warning",
    section: "4.1.3",
    reason: "A status says where the task stands. A client cannot tell whether to wait for an unknown state.",
    check({ event: { path, status } }, report) {
      if (status?.state === "TASK_STATE_UNSPECIFIED")
        report(`${path}/status/state`, "is not a state that clients know");
    },
  },
  {
    name: "timestamp-zone",
    severity: "warning",
    section: "5.6.1",
    reason:
      "A timestamp is ISO 8601 in UTC and ends in `Z`, though 0.3 allows an offset. Clients read one without a zone as their own local time.",
    check(step, report) {
      const { path, sent } = step.event;
      const { timestamp } = Object(sent.status);
      if (typeof timestamp !== "string") return;
      if (!isTimestamp(isOldVersion(step) ? timestamp.replace(/[+-]\d\d:\d\d$/, "Z") : timestamp)) {
        report(`${path}/status/timestamp`, `${quote(timestamp)} is not a UTC time such as "2026-01-31T12:00:00Z"`);
      }
    },
  },
  {
    name: "timestamp-order",
    severity: "warning",
    section: "3.5.2",
    reason: "Events come in the order in which they were made, so a status is no older than the one before it.",
    check({ event: { type, path, status }, before }, report) {
      const [now, last] = [status?.timestamp, before.status?.timestamp];
      if (type === "statusUpdate" && now && last && Date.parse(now) < Date.parse(last)) {
        report(`${path}/status/timestamp`, `is earlier than the status before it, at ${last}`);
      }
    },
  },
  {
    name: "message-role",
    severity: "warning",
    section: "4.1.5",
    reason: "What the agent sends has the agent's role. Clients hide a message that has the user's, or echo it back.",
    check({ event: { message } }, report) {
      if (message?.value.role === "ROLE_USER") report(`${message.path}/role`, "is the user's, but the agent sent it");
    },
  },
  {
    name: "message-context",
    severity: "warning",
    section: "4.1.4",
    reason: "A Message that answers on its own has a `contextId`. The caller needs it to continue the conversation.",
    check({ event: { type, path, contextId }, before }, report) {
      if (type === "message" && before.count === 0 && !contextId) report(`${path}/contextId`, "is missing");
    },
  },
  {
    name: "auth-unexplained",
    severity: "warning",
    section: "7.6.1",
    reason: "A status that asks for authorization has a message that says what is needed.",
    check({ event: { path, status } }, report) {
      if (status?.state === "TASK_STATE_AUTH_REQUIRED" && !status.message) {
        report(`${path}/status`, "asks for authorization, but has no message to say which");
      }
    },
  },
  {
    name: "answer-in-status",
    severity: "warning",
    section: "3.7",
    reason: "A task's output is an artifact. Many clients look nowhere else, and status messages need not be stored.",
    check({ event: { path, status, artifacts }, before }, report) {
      if (status?.state !== "TASK_STATE_COMPLETED" || before.ending || !before.knowsArtifacts) return;
      if (artifacts.length + before.artifacts.size === 0 && (status.message || before.progressMessages > 0)) {
        report(path, "the task completes with its answer in status messages, and no artifact");
      }
    },
  },
  {
    name: "tokens-in-status",
    severity: "warning",
    section: "3.7",
    reason: "Text is streamed as chunks of an artifact. Clients show each status message as a line of progress.",
    check({ event, before }, report) {
      if (!isProgressMessage(event) || before.progressMessages !== TOKEN_RUN - 1) return;
      const earlier = before.previous?.message?.value.parts.at(-1)?.text ?? "";
      const text = event.message?.value.parts[0]?.text ?? "";
      if (earlier.endsWith(" ") || text.startsWith(" ")) {
        report(`${event.path}/status/message`, 'continues the message before it. Stream an artifact with "append".');
      }
    },
  },
  {
    name: "working-in-artifact",
    severity: "warning",
    section: "3.7",
    reason:
      "An artifact holds output. A client that does not know the framework's markers shows its reasoning and tool calls as the answer.",
    check({ event: { artifacts } }, report) {
      for (const { path, value } of artifacts) {
        const index = value.parts.findIndex((part) => roleOf(part) !== undefined);
        if (index >= 0) report(`${path}/parts/${index}`, "is marked as reasoning or tool use. Send it in a status.");
      }
    },
  },
  {
    name: "split-character",
    severity: "warning",
    section: "4.1.6",
    reason: "A chunk of text holds whole characters. Protobuf and UTF-8 cannot carry half of a surrogate pair.",
    check({ event }, report) {
      for (const { path } of holding(event, ({ text }) => text !== undefined && /\p{Surrogate}/u.test(text))) {
        report(path, "has text with half of a character");
      }
    },
  },
  {
    name: "bytes-encoded-twice",
    severity: "warning",
    section: "0.3 3.2.3",
    reason:
      "A file's bytes are base64 once. The official Python SDK encodes them twice on 0.3 HTTP+JSON, so other clients get the wrong file.",
    check({ event }, report) {
      for (const { path } of event.isTranslated ? holding(event, isEncodedTwice) : []) {
        report(path, "has a file whose bytes, once decoded, are base64 again");
      }
    },
  },
];
