import type { Method, ReflectionObject } from "protobufjs";
import { hasBody, type MethodFacts } from "../schema.js";
import { jsonName } from "./revision.js";

/** Our name for the type that a field or a method refers to. One that is not declared keeps the name as written. */
export type Resolve = (written: string, user: ReflectionObject) => string;

const VERBS = ["get", "post", "put", "patch", "delete"];

/** A `google.api.http` option. */
interface HttpRule {
  body?: string;
  response_body?: string;
  additional_bindings?: HttpRule | HttpRule[];
  [verb: string]: unknown;
}

export function readMethod(method: Method, resolve: Resolve): MethodFacts {
  const isEmpty = /^\.?google\.protobuf\.Empty$/.test(method.responseType);
  return {
    request: resolve(method.requestType, method),
    response: isEmpty ? undefined : resolve(method.responseType, method),
    stream: method.responseStream === true,
    http: route(ruleOf(method)),
  };
}

/** Why the bindings could not carry an rpc. */
export function* routeProblems(method: Method): Iterable<string> {
  if (method.requestStream) yield "streams its requests";
  const rule = ruleOf(method);
  const { verb, path } = route(rule);
  if (!verb) return yield "has no google.api.http route with a standard verb";
  const rules = [rule, rule.additional_bindings ?? []].flat();
  const forTenants = rules.map(route).filter((other) => other.path.includes("{tenant}"));
  // The client puts the interface's tenant in front of every route.
  if (forTenants.length > 0 && !forTenants.some((other) => other.verb === verb && other.path === `/{tenant}${path}`))
    yield `has no additional binding ${verb} /{tenant}${path}`;
  const body = hasBody(verb) ? "*" : undefined;
  if (rules.some((each) => route(each).verb === verb && (each.body !== body || each.response_body)))
    yield `must have ${body ? 'body: "*"' : "no body"} and no response_body on ${verb}`;
}

function ruleOf(method: Method): HttpRule {
  return method.parsedOptions?.find((option) => "(google.api.http)" in option)?.["(google.api.http)"] ?? {};
}

function route(rule: HttpRule): { verb: string; path: string } {
  const verb = VERBS.find((each) => each in rule) ?? "";
  const path = String(rule[verb]).replace(/\{(\w+)(=\*)?\}/g, (_, field: string) => `{${jsonName(field)}}`);
  return { verb: verb.toUpperCase(), path };
}
