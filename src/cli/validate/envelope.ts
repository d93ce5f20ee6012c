import { methods as olderMethods } from "../../../generated/v03/methods.js";
import type { Version } from "../../card/interfaces.js";
import { quote } from "../../core/errors.js";
import { isObject, type JsonObject, lookup, pointer } from "../../core/json.js";
import type { Method } from "../../core/protocol.js";
import { suggest } from "../../core/suggest.js";
import { unknownField } from "../../validate/check-payload.js";
import { mistake, type Report } from "./finding.js";

type MethodFacts = Pick<Method, "request" | "response" | "stream" | "v03">;

/** A JSON-RPC method of one version, with that version's types. */
export interface RpcMethod {
  name: string;
  version: Version;
  /** The same method in 1.0. */
  method: MethodFacts & { name: string };
  request?: string | undefined;
  response?: string | undefined;
}

/** What the run's settings say about an envelope. */
export interface RpcSettings {
  methods: readonly RpcMethod[];
  /** The version that the user named. */
  version: Version | undefined;
  allowUnknown: boolean;
}

/** A revision's methods, each followed by its counterpart in 0.3 if it has one. */
export function rpcMethods(methods: Readonly<Record<string, MethodFacts>>): RpcMethod[] {
  return Object.entries(methods).flatMap(([name, facts]): RpcMethod[] => {
    const { request, response, v03 } = facts;
    const method = { ...facts, name };
    const current: RpcMethod = { name, version: "1.0", method, request, response };
    return v03 ? [current, { name: v03, version: "0.3", method, ...lookup(olderMethods, v03) }] : [current];
  });
}

export function isEnvelope(value: JsonObject): boolean {
  return "jsonrpc" in value || ("method" in value && "params" in value) || ("id" in value && "result" in value);
}

/** The method of that name, or where the user named a version, its counterpart there. */
export function findMethod(name: unknown, { methods, version }: RpcSettings): RpcMethod | undefined {
  const named = methods.find((each) => each.name === name);
  return version ? methods.find((each) => each.method === named?.method && each.version === version) : named;
}

/** Reports what is wrong with a JSON-RPC 2.0 request or response itself, apart from the payload in it. */
export function checkEnvelope(envelope: JsonObject, isOld: boolean, settings: RpcSettings, report: Report): void {
  const add = (key: string, message: string): void => report(mistake(pointer("", key), message));
  const { jsonrpc, id, method } = envelope;
  const isRequest = "method" in envelope;
  if (jsonrpc !== "2.0") add("jsonrpc", 'must be "2.0"');
  if (typeof id !== "string" && typeof id !== "number" && !(id === null && "error" in envelope)) {
    add("id", id === undefined ? '"id" is required in JSON-RPC' : "must be a string or a number");
  }
  if (isRequest && findMethod(method, settings)?.name !== method) add("method", unknownMethod(method, settings));
  if (!isRequest && "result" in envelope === "error" in envelope) {
    report(mistake("", 'JSON-RPC needs exactly one of "method", "result" and "error"'));
  }
  const members = ["jsonrpc", "id", ...(isRequest ? ["method", "params"] : ["result", "error"])];
  for (const key of settings.allowUnknown ? [] : Object.keys(envelope)) {
    if (members.includes(key)) continue;
    const problem = mistake(pointer("", key), `${quote(key)} is not one of JSON-RPC's ${members.join(", ")}`);
    // Section 3.4.3 of 0.3 allows more members.
    report(isOld ? { ...problem, rule: unknownField.name, severity: unknownField.severity } : problem);
  }
}

/** JSON-RPC and HTTP+JSON both give an error a code and a message. */
export function checkError(error: unknown, report: Report): void {
  if (!isObject(error)) {
    report(mistake("", "must be an object with a code and a message"));
    return;
  }
  if (!Number.isInteger(error.code)) report(mistake("/code", "must be a whole number"));
  if (typeof error.message !== "string") report(mistake("/message", "must be a string"));
}

function unknownMethod(name: unknown, settings: RpcSettings): string {
  const { methods, version } = settings;
  const other = methods.find((each) => each.name === name);
  if (other) {
    const meant = findMethod(name, settings);
    return `${quote(name)} is from protocol ${other.version}.${meant ? ` Did you mean "${meant.name}"?` : ""}`;
  }
  const names = methods.filter((each) => !version || each.version === version).map((each) => each.name);
  const meant = typeof name === "string" ? suggest(name, names) : undefined;
  return `${quote(name)} is not an A2A method. ${meant ? `Did you mean "${meant}"?` : `Use one of ${names.join(", ")}.`}`;
}
