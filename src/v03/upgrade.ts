import { isObject, type JsonObject } from "../core/json.js";
import type { Model } from "../core/protocol.js";
import { rootSlot, rulesOf, type Slot } from "../payload/message-rules.js";
import { wrapBare } from "../payload/read-reply.js";
import { type Dialect, partTag, upgradePart } from "./upgrade-part.js";
import { upgradeAuthentication, upgradeWebhook } from "./upgrade-webhook.js";

/** The `kind` that 0.3 gives each type. */
const TAGS: Record<string, string> = {
  Task: "task",
  Message: "message",
  TaskStatusUpdateEvent: "status-update",
  TaskArtifactUpdateEvent: "artifact-update",
};

type Reshape = (given: JsonObject, dialect: Dialect) => JsonObject;

const RESHAPES: Record<string, Reshape> = {
  Part: upgradePart,
  Message: (given) => (hasContent(given) ? { ...given, content: undefined, parts: given.content } : given),
  TaskStatusUpdateEvent: (given) => (typeof given.final === "boolean" ? { ...given, final: undefined } : given),
  TaskPushNotificationConfig: upgradeWebhook,
  AuthenticationInfo: upgradeAuthentication,
};

const WRAPPERS = ["SendMessageResponse", "StreamResponse"];

/** The keys that the tags and reshapes above go by. */
export function isMark(key: string): boolean {
  return /^(kind|file|content|final|push_?notification_?config|schemes)$/i.test(key);
}

/** A message with `content` shows that the parts around it are those of 0.3's protobuf. */
const SHOWS_PROTOBUF: Record<string, (given: JsonObject) => boolean> = {
  Message: hasContent,
  Task: ({ history, status }) =>
    (Array.isArray(history) && hasContent(history[0])) || (isObject(status) && hasContent(status.message)),
};

/**
 * A copy of a payload with whatever has a 0.3 shape, at any level, in its 1.0 shape. It follows the schema, so it
 * never enters metadata, data or unknown fields. What it cannot make sense of stays, for the reader to refuse.
 */
export function upgrade(
  type: string,
  payload: unknown,
  model: Model,
  dialect: Dialect = { isProtobuf: false },
): unknown {
  const isBareList = type === "ListTaskPushNotificationConfigsResponse" && Array.isArray(payload);
  return follow(planOf(type, model), isBareList ? { configs: payload } : payload, dialect);
}

type Converter = (value: unknown, dialect: Dialect) => unknown;

/** How one type is upgraded, worked out once. */
interface Plan {
  isPart: boolean;
  tag: string | undefined;
  reshape: Reshape | undefined;
  showsProtobuf: ((given: JsonObject) => boolean) | undefined;
  /** By both spellings of each field whose value may change. */
  converters: Map<string, Converter>;
}

function follow(plan: Plan, given: unknown, dialect: Dialect): unknown {
  if (!isObject(given)) return given;
  const inner = !dialect.isProtobuf && plan.showsProtobuf?.(given) ? { ...dialect, isProtobuf: true } : dialect;
  const reshaped = plan.reshape ? plan.reshape(given, inner) : given;
  const upgraded: JsonObject = {};
  for (const key in reshaped) {
    const value = reshaped[key];
    // Assigning this key would set the prototype.
    if (value === undefined || key === "__proto__") continue;
    if (key === "kind" && value === (plan.isPart ? partTag(reshaped) : plan.tag)) continue;
    const convert = plan.converters.get(key);
    upgraded[key] = convert ? convert(value, inner) : value;
  }
  if (plan.isPart && reshaped !== given && upgraded.raw !== undefined) dialect.files?.push(upgraded);
  return upgraded;
}

const plansByModel = new WeakMap<Model, Map<string, Plan>>();

function planOf(type: string, model: Model): Plan {
  const plans = plansByModel.get(model) ?? new Map<string, Plan>();
  let plan = plans.get(type);
  if (plan) return plan;
  plan = {
    isPart: type === "Part",
    tag: TAGS[type],
    reshape: WRAPPERS.includes(type) ? wrapperFor(type, model) : RESHAPES[type],
    showsProtobuf: SHOWS_PROTOBUF[type],
    converters: new Map(),
  };
  plansByModel.set(model, plans.set(type, plan));
  for (const [key, slot] of rootSlot(type, model).rules?.slots ?? []) {
    const convert = converterFor(slot, model);
    if (convert) plan.converters.set(key, convert);
  }
  return plan;
}

// The lenient reader knows these enums and timestamps too, but a reply that is clean by now never has to meet it.
function converterFor({ field: { type, container }, scalar, rules }: Slot, model: Model): Converter | undefined {
  if (container === "map") return undefined;
  if (scalar && model.enums[type]) return (value) => scalar.read(value) ?? value;
  if (scalar && type === "Timestamp") return (value) => inUtc(value) ?? scalar.read(value) ?? value;
  if (!rules) return undefined;
  const plan = planOf(type, model);
  if (!container) return (value, dialect) => follow(plan, value, dialect);
  return (value, dialect) => (Array.isArray(value) ? value.map((item) => follow(plan, item, dialect)) : value);
}

/** 0.3 JSON-RPC tags a result where 1.0 wraps it. */
function wrapperFor(type: string, model: Model): Reshape {
  const members = model.messages[type] ?? {};
  const byTag = new Map<unknown, string>(Object.entries(members).map(([name, field]) => [TAGS[field.type], name]));
  const { slots } = rulesOf(members, model);
  return (given) => {
    const name = given.kind === undefined ? undefined : byTag.get(given.kind);
    if (!name) return wrapBare(members, given, model);
    for (const key in given)
      if (slots.get(key)?.name === name && isObject(given[key])) return { ...given, kind: undefined };
    // A literal with a computed key is several times slower.
    const wrapper: JsonObject = {};
    wrapper[name] = given;
    return wrapper;
  };
}

function hasContent(message: unknown): boolean {
  return isObject(message) && message.parts == null && Array.isArray(message.content);
}

/** Servers in JavaScript and in Python write UTC in these two ways, which need no arithmetic. The guard checks the rest. */
function inUtc(timestamp: unknown): string | undefined {
  if (typeof timestamp !== "string") return undefined;
  if (timestamp.endsWith("Z")) return timestamp;
  return timestamp.endsWith("+00:00") ? `${timestamp.slice(0, -"+00:00".length)}Z` : undefined;
}
