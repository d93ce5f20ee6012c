import { protocol } from "../../../generated/protocol.js";
import type { Version } from "../../card/interfaces.js";
import { isObject, type JsonObject } from "../../core/json.js";
import { MAX_ISSUES } from "../../payload/explain.js";
import { kindOf } from "../../payload/explain-scalar.js";
import { upgrade } from "../../v03/upgrade.js";
import { checkPayload, type PayloadIssue } from "../../validate/check-payload.js";
import { applyCardRules } from "../../validate/rules/card.js";
import { isOldRestEvent, versionOfEvent, versionShown } from "../../validate/version.js";
import { checkEnvelope, checkError, findMethod, isEnvelope, type RpcMethod } from "./envelope.js";
import { mistake, type Report, under } from "./finding.js";
import { inferTypes } from "./infer.js";
import type { Settings } from "./settings.js";
import type { Tally } from "./tally.js";

/** What a value's surroundings say that it is. */
export interface Expected {
  type?: string | undefined;
  version?: Version | undefined;
}

/** What a value turned out to be. `type` is `"error"` for an error, and undefined where it could not be told. */
export interface Checked {
  type?: string | undefined;
  version?: Version | undefined;
  /** For a JSON-RPC request, or the response to an earlier one. */
  call?: RpcMethod | undefined;
  isRequest?: boolean | undefined;
}

const EVENT: Expected = { type: "StreamResponse" };
const REMEMBERED_CALLS = 10_000;

/** Decides what each JSON value of one file is, and checks it as that. */
export class Checker {
  /**
   * The payloads are those of 0.3's HTTP+JSON, which has no JSON Schema. They are checked as their translation to 1.0,
   * and a card only by the rules. One plain event shows it for the rest of its stream.
   */
  isOldRest = false;
  /** The method behind each recent JSON-RPC id, which tells the type of its result. */
  #calls = new Map<unknown, RpcMethod>();
  #olderCalls = new Map<unknown, RpcMethod>();

  constructor(
    private readonly settings: Settings,
    private readonly tally: Tally,
  ) {}

  check(value: unknown, report: Report, expected: Expected = {}): Checked {
    const { type } = this.settings;
    if (isObject(value) && type !== "Struct" && type !== "Value") {
      if (isEnvelope(value)) {
        const checked = this.#unwrap(value, report, expected);
        checkEnvelope(value, (checked.call ?? checked).version === "0.3", this.settings, report);
        return checked;
      }
      if ("error" in value && Object.keys(value).length === 1) return this.#error(value.error, under("/error", report));
    }
    return this.#payload(value, report, expected);
  }

  /** The data of a server-sent event, where an event named `error` may hold the error without its wrapper. */
  event(value: unknown, name: string | undefined, report: Report, version?: Version): void {
    this.isOldRest ||= this.settings.version !== "1.0" && !version && isOldRestEvent(value);
    if (isBareError(value, name)) this.#error(value, report);
    else this.check(value, report, { ...EVENT, version });
  }

  /** The answer of a method that has none. */
  nothing(value: unknown, report: Report): void {
    this.tally.count("empty result");
    const isEmpty = value === null || (isObject(value) && Object.keys(value).length === 0);
    if (!isEmpty) report(mistake("", "must be null or {}, since the method answers with nothing"));
  }

  /** Checks what a JSON-RPC request or response holds. */
  #unwrap(envelope: JsonObject, report: Report, expected: Expected): Checked {
    const { id, params = {}, result } = envelope;
    if ("method" in envelope) {
      const call = findMethod(envelope.method, this.settings);
      if (call) this.#remember(id, call);
      if (call?.request) this.#payload(params, under("/params", report), { type: call.request, version: call.version });
      else if (call) this.tally.count("empty request");
      return { call, isRequest: true };
    }
    const call = this.#calls.get(id) ?? this.#olderCalls.get(id);
    if ("error" in envelope) return { ...this.#error(envelope.error, under("/error", report)), call };
    if (result === undefined) return { call };
    const answersNothing = call ? !call.response : result === null && !expected.type;
    if (answersNothing && !this.settings.type) {
      this.nothing(result, under("/result", report));
      return { call };
    }
    const known = { type: expected.type ?? call?.response, version: expected.version ?? call?.version };
    const { type, version } = this.#payload(result, under("/result", report), known);
    return { type, version, call };
  }

  #error(error: unknown, report: Report): Checked {
    this.tally.count("error");
    const { type } = this.settings;
    if (type) report(mistake("", `is an error, where --type asks for ${type}`));
    else checkError(error, report);
    return { type: "error" };
  }

  #payload(value: unknown, report: Report, expected: Expected): Checked {
    const found = this.#identify(value, report, expected);
    if (!found) return {};
    const { type } = found;
    const version = this.isOldRest ? "0.3" : found.version;
    const { validators, revision, allowUnknown, maxIssues } = this.settings;
    const shown = version === "1.0" ? revision : version;
    this.tally.count(type, shown);
    const sink = (issue: PayloadIssue): void => report({ ...issue, type, version: shown });
    const options = { version, validators, allowUnknown, maxIssues: Math.max(maxIssues, MAX_ISSUES) };
    if (!this.isOldRest) checkPayload(type, value, options, sink);
    else if (type === "AgentCard") applyCardRules(value, sink);
    else checkPayload(type, upgrade(type, value, protocol, { isProtobuf: true }), { ...options, version: "1.0" }, sink);
    return found;
  }

  #identify(value: unknown, report: Report, expected: Expected): { type: string; version: Version } | undefined {
    const known = this.settings.type ?? expected.type;
    const given = (this.settings.type ? this.settings.typeVersion : this.settings.version) ?? expected.version;
    if (known) {
      const version = given ?? (known === EVENT.type ? versionOfEvent(value) : versionShown(value));
      return { type: known, version: version ?? "1.0" };
    }
    // No other result is a bare list.
    if (
      Array.isArray(value) &&
      given !== "1.0" &&
      value.every((each) => isObject(each) && each.pushNotificationConfig)
    ) {
      return { type: "TaskPushNotificationConfigList", version: "0.3" };
    }
    if (!isObject(value)) {
      report(mistake("", `must be an object, not ${kindOf(value)}`));
      return undefined;
    }
    const { types, version } = inferTypes(value, this.settings.validators, given);
    const [type] = types;
    if (type && types.length === 1) return { type, version };
    const doubt = type ? `could be any of ${types.join(", ")}` : "looks like no A2A type";
    report({ ...mistake("", `${doubt}. Name its type with --type.`), misuse: true });
    return undefined;
  }

  #remember(id: unknown, call: RpcMethod): void {
    if (this.#calls.size >= REMEMBERED_CALLS) [this.#olderCalls, this.#calls] = [this.#calls, new Map()];
    this.#calls.set(id, call);
  }
}

export function isBareError(value: unknown, eventName: string | undefined): boolean {
  return eventName === "error" && !(isObject(value) && "error" in value);
}
