import type { Method } from "../../../generated/methods.js";
import type { TypeName } from "../../../generated/types.js";
import { isObject, type JsonObject } from "../../core/json.js";
import { kindOf } from "../../payload/explain-scalar.js";
import { validate } from "../../validate/validate.js";
import { envelopeIssues, errorIssues, findMethod, findOldMethod, isEnvelope } from "./envelope.js";
import { type Problem, type Tally, under } from "./finding.js";
import { inferTypes } from "./infer.js";

export interface Settings {
  /** The type that the user named, which outranks any other. */
  type?: TypeName | undefined;
  allowUnknown?: boolean | undefined;
}

const REMEMBERED_CALLS = 10_000;

/** Decides what each JSON value of one file is, and checks it as that. */
export class Checker {
  /** The method behind each recent JSON-RPC id, which tells the type of its result. */
  private calls = new Map<unknown, Method>();
  private olderCalls = new Map<unknown, Method>();

  constructor(
    private readonly settings: Settings,
    private readonly tally: Tally,
  ) {}

  /** `expected` is the type that the value's surroundings call for. */
  check(value: unknown, expected?: TypeName): Problem[] {
    const { type } = this.settings;
    if (!isObject(value) || type === "Struct" || type === "Value") return this.payload(value, expected);
    if (isEnvelope(value)) return [...envelopeIssues(value, this.settings.allowUnknown), ...this.open(value, expected)];
    return "error" in value && Object.keys(value).length === 1 ? this.error(value) : this.payload(value, expected);
  }

  /** The data of a server-sent event, where an event named `error` may hold the error without its wrapper. */
  event(value: unknown, name: string): Problem[] {
    if (name !== "error" || (isObject(value) && "error" in value)) return this.check(value, "StreamResponse");
    return this.error({ error: value }).map((problem) => ({ ...problem, path: problem.path.slice("/error".length) }));
  }

  private open(envelope: JsonObject, expected: TypeName | undefined): Problem[] {
    const { id, params = {}, result } = envelope;
    if ("method" in envelope) {
      const method = findMethod(envelope.method) ?? findOldMethod(envelope.method);
      if (!method) return [];
      this.remember(id, method);
      return under("/params", this.payload(params, method.request));
    }
    if ("error" in envelope) return this.error(envelope);
    if (result === undefined) return [];
    const method = this.calls.get(id) ?? this.olderCalls.get(id);
    const answersNothing = method ? !method.response : result === null && !expected;
    if (answersNothing && !this.settings.type) return under("/result", this.nothing(result));
    return under("/result", this.payload(result, expected ?? method?.response));
  }

  /** The answer of a method that has none. */
  nothing(value: unknown): Problem[] {
    this.count("empty result");
    const isEmpty = value === null || (isObject(value) && Object.keys(value).length === 0);
    return isEmpty ? [] : [{ path: "", message: "must be null or {}, since the method answers with nothing" }];
  }

  private error({ error }: JsonObject): Problem[] {
    this.count("error");
    const { type } = this.settings;
    return type ? [{ path: "/error", message: `is an error, where --type asks for ${type}` }] : errorIssues(error);
  }

  private payload(value: unknown, expected: TypeName | undefined): Problem[] {
    const known = this.settings.type ?? expected;
    if (!known && !isObject(value)) return [{ path: "", message: `must be an object, not ${kindOf(value)}` }];
    const [type, ...others] = known ? [known] : inferTypes(value as JsonObject);
    if (!type || others.length > 0) {
      const doubt = type ? `could be any of ${[type, ...others].join(", ")}` : "looks like no A2A type";
      return [{ path: "", message: `${doubt}. Name its type with --type.`, misuse: true }];
    }
    this.count(type);
    const result = validate(type, value, this.settings);
    return result.ok ? [] : result.issues.map((issue) => ({ ...issue, type }));
  }

  private count(name: string): void {
    this.tally.payloads[name] = (this.tally.payloads[name] ?? 0) + 1;
  }

  private remember(id: unknown, method: Method): void {
    if (this.calls.size >= REMEMBERED_CALLS) [this.olderCalls, this.calls] = [this.calls, new Map()];
    this.calls.set(id, method);
  }
}
