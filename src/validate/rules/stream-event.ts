import { protocol } from "../../../generated/protocol.js";
import type { Artifact, Message, StreamResponse, TaskStatus } from "../../../generated/types.js";
import { isStreamResponse } from "../../../generated/validators.js";
import type { Version } from "../../card/interfaces.js";
import { isObject, type JsonObject } from "../../core/json.js";
import { DEFAULT_LIMITS } from "../../core/limits.js";
import { normalise } from "../../payload/normalise.js";
import { upgrade } from "../../v03/upgrade.js";
import { versionOfEvent } from "../version.js";
import type { Located } from "./located.js";

const MEMBERS = ["task", "message", "statusUpdate", "artifactUpdate"] as const;

/** One event of either version, read as 1.0. Below `path`, the fields that rules point to have one name in both. */
export interface StreamEvent {
  /** An unreadable event is the schema's to report, so the rules draw nothing from it. */
  type: (typeof MEMBERS)[number] | "error" | "unreadable";
  /** Of the Task, Message or update, inside any envelope and wrapper. */
  path: string;
  /** What is at `path`, as it was sent. */
  sent: JsonObject;
  /** Undefined outside JSON-RPC. */
  responseId: unknown;
  /** By its form, in which 0.3's HTTP+JSON looks like 1.0. */
  version?: Version | undefined;
  /** It was not valid 1.0 as it was sent. */
  isTranslated?: boolean | undefined;
  taskId?: string | undefined;
  contextId?: string | undefined;
  status?: TaskStatus | undefined;
  /** The event itself, or its status's message. */
  message?: Located<Message> | undefined;
  /** A Task's artifacts, or an update's one. */
  artifacts: Located<Artifact>[];
}

export function readEvent(given: unknown): StreamEvent {
  const outer = isObject(given) ? given : {};
  const isWrapped = "result" in outer;
  const payload = isWrapped ? outer.result : outer;
  const responseId = isWrapped || "error" in outer ? outer.id : undefined;
  const clean = outer.error == null ? readPayload(payload) : undefined;
  const type = clean && MEMBERS.find((name) => clean[name]);
  if (!clean || !type || !isObject(payload)) {
    return { type: outer.error == null ? "unreadable" : "error", path: "", sent: outer, responseId, artifacts: [] };
  }

  const member = payload[type];
  const path = (isWrapped ? "/result" : "") + (isObject(member) ? `/${type}` : "");
  const { task, message, statusUpdate, artifactUpdate } = clean;
  const status = (task ?? statusUpdate)?.status;
  const said = message ?? status?.message;
  return {
    type,
    path,
    sent: isObject(member) ? member : payload,
    responseId,
    version: versionOfEvent(payload),
    isTranslated: clean !== payload,
    taskId: task?.id ?? ((message ?? statusUpdate ?? artifactUpdate)?.taskId || undefined),
    contextId: clean[type]?.contextId || undefined,
    status,
    message: said && { path: message ? path : `${path}/status/message`, value: said },
    artifacts: artifactUpdate
      ? [{ path: `${path}/artifact`, value: artifactUpdate.artifact }]
      : (task?.artifacts ?? []).map((value, index) => ({ path: `${path}/artifacts/${index}`, value })),
  };
}

/** Reads an event as the client does. */
function readPayload(payload: unknown): StreamResponse | undefined {
  if (isStreamResponse(payload)) return payload;
  const upgraded = upgrade("StreamResponse", payload, protocol);
  if (isStreamResponse(upgraded)) return upgraded;
  try {
    // What the reader gives back is well typed, whatever it had to leave out.
    return normalise("StreamResponse", upgraded, DEFAULT_LIMITS.depth, protocol).value as StreamResponse | undefined;
  } catch {
    // It is nested past the limit.
    return undefined;
  }
}
