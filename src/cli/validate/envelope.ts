import { protocol } from "../../../generated/protocol.js";
import { methods as olderMethods } from "../../../generated/v03/methods.js";
import type { Version } from "../../card/interfaces.js";
import { quote } from "../../core/errors.js";
import { isObject, type JsonObject, lookup, pointer } from "../../core/json.js";
import type { Method } from "../../core/protocol.js";
import { suggest } from "../../core/suggest.js";
import { mistake, type Report } from "./finding.js";
import type { Settings } from "./settings.js";

/** A JSON-RPC method of one version, with that version's types. */
export interface RpcMethod {
  name: string;
  version: Version;
  /** The same method in 1.0. */
  method: Method;
  request?: string | undefined;
  response?: string | undefined;
}

const RPC_METHODS = Object.values<Method>(protocol.methods).flatMap((method): RpcMethod[] => {
  const { name, request, response, v03 } = method;
  const current: RpcMethod = { name, version: "1.0", method, request, response };
  return v03 ? [current, { name: v03, version: "0.3", method, ...lookup(olderMethods, v03) }] : [current];
});

export function isEnvelope(value: JsonObject): boolean {
  return "jsonrpc" in value || ("method" in value && "params" in value) || ("id" in value && "result" in value);
}

/** The method of that name, or where a version is given, its counterpart there. */
export function findMethod(name: unknown, version?: Version): RpcMethod | undefined {
  const named = RPC_METHODS.find((each) => each.name === name);
  return version ? RPC_METHODS.find((each) => each.method === named?.method && each.version === version) : named;
}

/** Reports what is wrong with a JSON-RPC 2.0 request or response itself, apart from the payload in it. */
export function checkEnvelope(envelope: JsonObject, { version, allowUnknown }: Settings, report: Report): void {
  const add = (key: string, message: string): void => report(mistake(pointer("", key), message));
  const { jsonrpc, id, method } = envelope;
  const isRequest = "method" in envelope;
  if (jsonrpc !== "2.0") add("jsonrpc", 'must be "2.0"');
  if (typeof id !== "string" && typeof id !== "number" && !(id === null && "error" in envelope)) {
    add("id", id === undefined ? '"id" is required in JSON-RPC' : "must be a string or a number");
  }
  if (isRequest && findMethod(method, version)?.name !== method) add("method", unknownMethod(method, version));
  if (!isRequest && "result" in envelope === "error" in envelope) {
    report(mistake("", 'JSON-RPC needs exactly one of "method", "result" and "error"'));
  }
  const members = ["jsonrpc", "id", ...(isRequest ? ["method", "params"] : ["result", "error"])];
  for (const key of allowUnknown ? [] : Object.keys(envelope)) {
    if (!members.includes(key)) add(key, `${quote(key)} is not one of JSON-RPC's ${members.join(", ")}`);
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

function unknownMethod(name: unknown, version: Version | undefined): string {
  const other = findMethod(name);
  if (other) {
    const meant = findMethod(name, version);
    return `${quote(name)} is from protocol ${other.version}.${meant ? ` Did you mean "${meant.name}"?` : ""}`;
  }
  const names = RPC_METHODS.filter((each) => !version || each.version === version).map((each) => each.name);
  const meant = typeof name === "string" ? suggest(name, names) : undefined;
  return `${quote(name)} is not an A2A method. ${meant ? `Did you mean "${meant}"?` : `Use one of ${names.join(", ")}.`}`;
}
