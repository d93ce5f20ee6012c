import { A2AError, quote } from "../core/errors.js";
import { isObject, type JsonObject } from "../core/json.js";
import type { Method, Protocol } from "../core/protocol.js";

const FIELD = /\{(\w+)\}/g;

export interface Route {
  method: Method;
  /** The method's path, with or without the tenant before it. */
  template: string;
  /** Matches a path, with a named group for each field. */
  pattern: RegExp;
}

/** The source of a regular expression for a path, with a named group for each field. */
export function pathPattern(template: string): string {
  return template.replace(FIELD, "(?<$1>[^/]+)");
}

/** The routes in the order to match them. Longer paths go first, since `/tasks/{id}` also matches `/tasks/x:subscribe`. */
export function routesOf(methods: Protocol["methods"]): Route[] {
  const longestFirst = Object.values(methods).sort((a, b) => b.path.length - a.path.length);
  return ["", "/{tenant}"].flatMap((prefix) =>
    longestFirst.map((method) => {
      const template = prefix + method.path;
      return { method, template, pattern: new RegExp(`^${pathPattern(template)}$`) };
    }),
  );
}

/** The path of a call, and the fields that are not in it. */
export function fillPath(
  routes: readonly Route[],
  method: Method,
  request: object,
): { path: string; rest: JsonObject } {
  const rest: JsonObject = { ...request };
  const template = rest.tenant ? `/{tenant}${method.path}` : method.path;
  if (rest.tenant === "") rest.tenant = undefined;
  if (!template.includes("{")) return { path: template, rest };
  const values: Record<string, string> = {};
  const path = template.replace(FIELD, (_, name: string) => {
    values[name] = String(rest[name]);
    rest[name] = undefined;
    return encode(name, values[name]);
  });
  checkRoute(routes, method, template, values);
  return { path, rest };
}

/** Some servers and proxies decode a path before they route it, so an id must be harmless even then. */
function checkRoute(routes: readonly Route[], method: Method, template: string, values: Record<string, string>): void {
  const decoded = template.replace(FIELD, (_, name: string) => values[name] ?? "");
  const astray =
    /[/\\]\.{0,2}([/\\]|$)/.test(decoded) ||
    routes.some(
      (route) => route.template !== template && route.pattern.test(decoded) && takesOver(route, method, template),
    );
  if (!astray) return;
  const fields = Object.entries(values).map(([name, value]) => `${name} ${quote(value)}`);
  throw new A2AError(
    "INVALID_INPUT",
    `With ${fields.join(" and ")}, ${method.name} could reach another route on HTTP+JSON. Use another binding for it.`,
    { sent: false },
  );
}

// `/tasks/{id}` also matches `/tasks/x:subscribe`, but every server tries the route with the suffix first.
function takesOver(other: Route, method: Method, template: string): boolean {
  return other.method.verbs.some((verb) => method.verbs.includes(verb)) && !template.startsWith(`${other.template}:`);
}

/** The fields as a query string, with lists repeated and nested messages dotted. */
export function queryOf(fields: JsonObject, prefix = ""): string[] {
  const pairs: string[] = [];
  for (const [name, value] of Object.entries(fields)) {
    for (const item of Array.isArray(value) ? value : [value]) {
      if (isObject(item)) pairs.push(...queryOf(item, `${prefix}${name}.`));
      else if (item !== undefined) pairs.push(`${encode(name, prefix + name)}=${encode(name, String(item))}`);
    }
  }
  return pairs;
}

function encode(name: string, value: string): string {
  try {
    return encodeURIComponent(value);
  } catch {
    throw new A2AError("INVALID_INPUT", `${name} is not well-formed Unicode, so it cannot go in a URL.`, {
      sent: false,
    });
  }
}
