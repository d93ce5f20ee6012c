import { setField } from "../../generated/set-field.js";
import { isObject, type JsonObject } from "../core/json.js";
import type { Fields, Model } from "../core/protocol.js";
import { rootSlot, type Slot } from "../payload/message-rules.js";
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
  const plan = planOf(type, model);
  if (plan.members && isObject(payload)) {
    // 0.3 JSON-RPC tags a result where 1.0 wraps it.
    const member = plan.steps.find((step) => step.plan?.tag !== undefined && step.plan.tag === payload.kind);
    return member
      ? wrap(plan, member, payload, dialect)
      : follow(plan, wrapBare(plan.members, payload, model), dialect);
  }
  const isBareList = type === "ListTaskPushNotificationConfigsResponse" && Array.isArray(payload);
  return follow(plan, isBareList ? { configs: payload } : payload, dialect);
}

/** A field whose value may change, under one spelling of its name. */
interface Step {
  key: string;
  isList: boolean;
  /** For a message. */
  plan: Plan | undefined;
  /** For an enum or a timestamp. */
  read: ((value: unknown) => unknown) | undefined;
}

/** How one type is upgraded, worked out once. */
interface Plan {
  isPart: boolean;
  /** 0.3 says whether this event is the last of its stream. */
  hasFinal: boolean;
  tag: string | undefined;
  /** For a type that only wraps one of these. */
  members: Fields | undefined;
  reshape: Reshape | undefined;
  showsProtobuf: ((given: JsonObject) => boolean) | undefined;
  steps: Step[];
}

function wrap(plan: Plan, member: Step, tagged: JsonObject, dialect: Dialect): unknown {
  for (const key in tagged) {
    const isWrapped = isObject(tagged[key]) && stepFor(plan, key)?.plan === member.plan;
    if (isWrapped) return follow(plan, { ...tagged, kind: undefined }, dialect);
  }
  const wrapper: JsonObject = {};
  setField(wrapper, member.key, convert(member, tagged, dialect));
  return wrapper;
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
    if (key === "final" && plan.hasFinal && typeof value === "boolean") continue;
    const step = stepFor(plan, key);
    setField(upgraded, key, step ? convert(step, value, inner) : value);
  }
  if (plan.isPart && reshaped !== given && upgraded.raw !== undefined) dialect.files?.push(upgraded);
  return upgraded;
}

function stepFor({ steps }: Plan, key: string): Step | undefined {
  for (const step of steps) if (step.key === key) return step;
  return undefined;
}

function convert({ isList, plan, read }: Step, value: unknown, dialect: Dialect): unknown {
  if (!plan) return read?.(value) ?? value;
  if (!isList) return follow(plan, value, dialect);
  return Array.isArray(value) ? value.map((item) => follow(plan, item, dialect)) : value;
}

const plansByModel = new WeakMap<Model, Map<string, Plan>>();

function planOf(type: string, model: Model): Plan {
  const plans = plansByModel.get(model) ?? new Map<string, Plan>();
  let plan = plans.get(type);
  if (plan) return plan;
  plan = {
    isPart: type === "Part",
    hasFinal: type === "TaskStatusUpdateEvent",
    tag: TAGS[type],
    members: WRAPPERS.includes(type) ? model.messages[type] : undefined,
    reshape: RESHAPES[type],
    showsProtobuf: SHOWS_PROTOBUF[type],
    steps: [],
  };
  plansByModel.set(model, plans.set(type, plan));
  for (const [key, slot] of rootSlot(type, model).rules?.slots ?? []) {
    const { type: of, container } = slot.field;
    const step = {
      key,
      isList: container === "list",
      plan: slot.rules && planOf(of, model),
      read: readerFor(slot, model),
    };
    if (container !== "map" && (step.plan || step.read)) plan.steps.push(step);
  }
  return plan;
}

// The lenient reader knows these enums and timestamps too, but a reply that is clean by now never has to meet it.
function readerFor({ field: { type }, scalar }: Slot, model: Model): Step["read"] {
  if (scalar && type === "Timestamp") return (value) => inUtc(value) ?? scalar.read(value);
  return model.enums[type] && scalar?.read;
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
