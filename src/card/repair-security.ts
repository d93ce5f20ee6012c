import type { Issue } from "../core/errors.js";
import { isObject, type JsonObject, lookup, pointer, withNames, withoutUndefined } from "../core/json.js";
import type { Model } from "../core/protocol.js";
import { fieldName } from "../payload/message-rules.js";
import { upgradeSecurity } from "../v03/card.js";

const BY_OPENAPI_TYPE: Record<string, string> = {
  apikey: "apiKeySecurityScheme",
  http: "httpAuthSecurityScheme",
  bearer: "httpAuthSecurityScheme",
  basic: "httpAuthSecurityScheme",
  oauth2: "oauth2SecurityScheme",
  openidconnect: "openIdConnectSecurityScheme",
  mutualtls: "mtlsSecurityScheme",
};

/** Security schemes in OpenAPI's shape, or with the official JavaScript server's `$case`, in their 1.0 shape. */
export function repairSchemes(schemes: unknown, model: Model, issues: Issue[]): unknown {
  if (!isObject(schemes)) return schemes;
  const entries = Object.entries(schemes).map(([name, scheme]) => {
    const note = (message: string): void => void issues.push({ path: pointer("/securitySchemes", name), message });
    return [name, isObject(scheme) ? repairScheme(scheme, model, note) : scheme];
  });
  return Object.fromEntries(entries);
}

type Note = (message: string) => void;

function repairScheme(given: JsonObject, model: Model, note: Note): JsonObject {
  const unwrapped = withoutCase(given, "scheme", note);
  const scheme = withNames(isWrapped(unwrapped, model) ? unwrapped : fromOpenApi(unwrapped, note), [
    "oauth2SecurityScheme",
  ]);
  const oauth = scheme.oauth2SecurityScheme;
  if (!isObject(oauth) || !isObject(oauth.flows)) return scheme;
  return {
    ...scheme,
    oauth2SecurityScheme: { ...oauth, flows: oneFlow(withoutCase(oauth.flows, "flow", note), model, note) },
  };
}

function isWrapped(scheme: JsonObject, { messages }: Model): boolean {
  return Object.keys(scheme).some((key) => fieldName(messages.SecurityScheme ?? {}, key));
}

function withoutCase(holder: JsonObject, oneof: string, note: Note): JsonObject {
  const leaked = holder[oneof];
  if (!isObject(leaked) || typeof leaked.$case !== "string") return holder;
  note(`has { ${oneof}: { $case, value } } where the field itself belongs`);
  return { [leaked.$case]: leaked.value };
}

function fromOpenApi(given: JsonObject, note: Note): JsonObject {
  const { type, in: location, ...rest } = withNames(given, ["openIdConnectUrl"]);
  const implied = rest.openIdConnectUrl
    ? "openidconnect"
    : rest.flows
      ? "oauth2"
      : location
        ? "apikey"
        : rest.scheme
          ? "http"
          : "";
  const kind = typeof type === "string" ? type.toLowerCase().replace(/[_-]/g, "") : implied;
  const member = lookup(BY_OPENAPI_TYPE, kind);
  if (!member) return given;
  note("is in OpenAPI's shape");
  return {
    [member]: withoutUndefined({ location, ...((kind === "bearer" || kind === "basic") && { scheme: kind }), ...rest }),
  };
}

// OpenAPI allows several flows where 1.0 allows one. Those that a program can run alone come first.
function oneFlow(given: JsonObject, { messages }: Model, note: Note): JsonObject {
  const names = [...new Set(["clientCredentials", "deviceCode", ...Object.keys(messages.OAuthFlows ?? {})])];
  const flows = withNames(given, names);
  const [kept, ...others] = names.filter((name) => flows[name] !== undefined);
  if (!kept || others.length === 0) return flows;
  note(`has several OAuth flows; only ${kept} is kept`);
  return { [kept]: flows[kept] };
}

/** A card or skill with its requirements under their 1.0 name, and inside the `schemes` and `list` wrappers. */
export function repairRequirements(cardOrSkill: JsonObject, path: string, issues: Issue[]): JsonObject {
  const holder = upgradeSecurity(cardOrSkill);
  const given = holder.securityRequirements;
  if (!Array.isArray(given)) return holder;
  const securityRequirements = given.map((requirement: unknown, index) => {
    if (!isObject(requirement) || Object.keys(requirement).length === 0) return requirement;
    if (!isObject(requirement.schemes))
      issues.push({ path: `${path}/securityRequirements/${index}`, message: "lacks the schemes wrapper" });
    const schemes = Object.entries(isObject(requirement.schemes) ? requirement.schemes : requirement);
    return {
      schemes: Object.fromEntries(schemes.map(([name, list]) => [name, Array.isArray(list) ? { list } : (list ?? {})])),
    };
  });
  return { ...holder, securityRequirements };
}
