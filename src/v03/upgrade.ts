import { copiers, type Omits, type Visit, type Visitor } from "../../generated/copiers.js";
import { isObject, type JsonObject, lookup } from "../core/json.js";
import type { Model } from "../core/protocol.js";
import { rulesOf } from "../payload/message-rules.js";
import { wrapBare } from "../payload/read-reply.js";
import { enumScalar, scalars } from "../payload/scalars.js";
import { type Dialect, partTag, upgradePart } from "./upgrade-part.js";
import { upgradeAuthentication, upgradeWebhook } from "./upgrade-webhook.js";

/** The `kind` that 0.3 gives each type. */
const TAGS = {
  Task: "task",
  Message: "message",
  TaskStatusUpdateEvent: "status-update",
  TaskArtifactUpdateEvent: "artifact-update",
};

const OF_TASK: Omits = (key, value) => key === "kind" && value === TAGS.Task;
const OF_MESSAGE: Omits = (key, value) => key === "kind" && value === TAGS.Message;
const OF_PART: Omits = (key, value, part) => key === "kind" && value === partTag(part);
const OF_CHUNK: Omits = (key, value) => key === "kind" && value === TAGS.TaskArtifactUpdateEvent;
const OF_STATUS: Omits = (key, value) =>
  key === "kind" ? value === TAGS.TaskStatusUpdateEvent : key === "final" && typeof value === "boolean";

/** The types whose shape 0.3 has otherwise. A message with `content` shows that the parts around it are protobuf's. */
const UPGRADES: Partial<Visitor<Dialect>["messages"]> = {
  Task(given, visitor, dialect) {
    const { history, status } = given;
    const isProtobuf =
      (Array.isArray(history) && hasContent(history[0])) || (isObject(status) && hasContent(status.message));
    return copiers.Task(given, visitor, isProtobuf ? { ...dialect, isProtobuf } : dialect, OF_TASK);
  },
  Message(given, visitor, dialect) {
    if (!hasContent(given)) return copiers.Message(given, visitor, dialect, OF_MESSAGE);
    const message = { ...given, content: undefined, parts: given.content };
    return copiers.Message(message, visitor, { ...dialect, isProtobuf: true }, OF_MESSAGE);
  },
  Part(given, visitor, dialect) {
    const reshaped = upgradePart(given, dialect);
    const part = copiers.Part(reshaped, visitor, dialect, OF_PART);
    if (reshaped !== given && part.raw !== undefined) dialect.files?.push(part);
    return part;
  },
  TaskStatusUpdateEvent: (given, visitor, dialect) => copiers.TaskStatusUpdateEvent(given, visitor, dialect, OF_STATUS),
  TaskArtifactUpdateEvent: (given, visitor, dialect) =>
    copiers.TaskArtifactUpdateEvent(given, visitor, dialect, OF_CHUNK),
  TaskPushNotificationConfig: (given, ...rest) => copiers.TaskPushNotificationConfig(upgradeWebhook(given), ...rest),
  AuthenticationInfo: (given, ...rest) => copiers.AuthenticationInfo(upgradeAuthentication(given), ...rest),
};

/** The keys that the upgrades above go by. */
export function isMark(key: string): boolean {
  return /^(kind|file|content|final|push_?notification_?config|schemes)$/i.test(key);
}

/** Gives a payload with whatever has a 0.3 shape, at any level, in its 1.0 shape. The payload itself is not changed. */
export type Upgrader = (payload: unknown, dialect?: Dialect) => unknown;

const JSON_RPC: Dialect = { isProtobuf: false };
const visitors = new WeakMap<Model, Visitor<Dialect>>();

/**
 * It follows the schema, so it never enters metadata, data or unknown fields. What it cannot make sense of stays, for
 * the reader to refuse.
 */
export function upgraderFor(type: string, model: Model): Upgrader {
  const visitor = visitors.get(model) ?? visitorFor(model);
  const visit = lookup<Visit<Dialect>>(visitor.messages, type);
  const mayBeBareList = type === "ListTaskPushNotificationConfigsResponse";
  return (payload, dialect = JSON_RPC) => {
    const given = mayBeBareList && Array.isArray(payload) ? { configs: payload } : payload;
    return visit && isObject(given) ? visit(given, visitor, dialect) : given;
  };
}

export function upgrade(type: string, payload: unknown, model: Model, dialect?: Dialect): unknown {
  return upgraderFor(type, model)(payload, dialect);
}

function visitorFor(model: Model): Visitor<Dialect> {
  const enums = Object.entries(model.enums).map(([type, numbers]) => [type, enumScalar(type, numbers).read] as const);
  const visitor: Visitor<Dialect> = {
    messages: {
      ...copiers,
      ...UPGRADES,
      SendMessageResponse: wrapping("SendMessageResponse", model),
      StreamResponse: wrapping("StreamResponse", model),
    },
    // The lenient reader knows these too, but a reply that is clean by now never has to meet it.
    scalars: { ...Object.fromEntries(enums), Timestamp: (value) => inUtc(value) ?? scalars.Timestamp?.read(value) },
  };
  visitors.set(model, visitor);
  return visitor;
}

/** 0.3 JSON-RPC tags a result where 1.0 wraps it. */
function wrapping(type: keyof typeof copiers, model: Model): Visit<Dialect> {
  const [fields, copy] = [model.messages[type] ?? {}, copiers[type]];
  const { slots } = rulesOf(fields, model);
  const members = Object.entries(fields).map(([name, { type: of }]) => ({
    name,
    tag: lookup(TAGS, of),
    visit: lookup(UPGRADES, of),
  }));
  return (given, visitor, dialect) => {
    const { kind } = given;
    const member = kind === undefined ? undefined : members.find(({ tag }) => tag === kind);
    if (!member) return copy(wrapBare(fields, given, model), visitor, dialect);
    for (const key in given) {
      const isWrapped = isObject(given[key]) && slots.get(key)?.name === member.name;
      if (isWrapped) return copy({ ...given, kind: undefined }, visitor, dialect);
    }
    // A literal with a computed key is several times slower.
    const wrapper: JsonObject = {};
    wrapper[member.name] = member.visit?.(given, visitor, dialect);
    return wrapper;
  };
}

function hasContent(message: unknown): boolean {
  return isObject(message) && message.parts == null && Array.isArray(message.content);
}

/** Servers in JavaScript and in Python write UTC in these two ways, which need no arithmetic. The guard checks the rest. */
function inUtc(timestamp: unknown): string | undefined {
  if (typeof timestamp !== "string") return undefined;
  if (timestamp.at(-1) === "Z") return timestamp;
  return timestamp.endsWith("+00:00") ? `${timestamp.slice(0, -"+00:00".length)}Z` : undefined;
}
