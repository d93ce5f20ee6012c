import { bindingNamed, endpointUrl } from "../../card/interfaces.js";
import type { Binding } from "../../core/bindings.js";
import type { JsonObject } from "../../core/json.js";
import { parseUrl } from "../../core/origins.js";
import { fieldsEnding, type Located, objects, select, strings } from "./located.js";

/** A place where a card says that the agent can be called. */
export interface Endpoint {
  /** The field of the card that names it. */
  source: "url" | "supportedInterfaces" | "additionalInterfaces";
  url: Located<string>;
  /** Undefined where `url` is not an address of its binding. */
  address: URL | undefined;
  /** As the card spells it. */
  bindingName: Located<string> | undefined;
  /** Undefined for a custom binding. */
  binding: Binding | undefined;
}

/** A card of either version as written, with the parts that several rules look at. */
export interface CardView extends Located<JsonObject> {
  endpoints: Endpoint[];
  /** Each security scheme's own fields, by the scheme's name. */
  schemes: Map<string, Located>;
  /** The card's requirements and its skills', each a map from a scheme's name to scopes. */
  requirements: Located<JsonObject>[];
}

/** A real card has a few thousand values at most. The rules hold several objects for each. */
export const MOST_VALUES = 100_000;

export function isTooLarge(card: unknown): boolean {
  const values = [card];
  for (const value of values) {
    for (const inner of typeof value === "object" && value !== null ? Object.values(value) : []) {
      if (values.push(inner) > MOST_VALUES) return true;
    }
  }
  return false;
}

export function viewCard(value: JsonObject): CardView {
  const card = { path: "", value };
  const listed = (source: Endpoint["source"]): Endpoint[] =>
    select(card, source, "*").flatMap((entry) => endpoint(source, entry, ["protocolBinding", "transport"]));
  const holders = [card, ...select(card, "skills", "*")];
  const requirements = holders.flatMap((holder) => select(holder, ["securityRequirements", "security"], "*"));
  return {
    ...card,
    endpoints: [
      ...listed("supportedInterfaces"),
      ...endpoint("url", card, ["preferredTransport"]),
      ...listed("additionalInterfaces"),
    ],
    schemes: new Map(objects(select(card, "securitySchemes")).flatMap(namedSchemes)),
    requirements: objects(requirements).map((each) => objects(select(each, "schemes"))[0] ?? each),
  };
}

function endpoint(source: Endpoint["source"], holder: Located, bindingKeys: string[]): Endpoint[] {
  const [bindingName] = strings(select(holder, bindingKeys));
  const binding = bindingName ? bindingNamed(bindingName.value) : "JSONRPC";
  return strings(select(holder, "url")).map((url) => ({
    source,
    url,
    address: addressOf(url.value, binding),
    bindingName,
    binding,
  }));
}

function addressOf(text: string, binding: Binding | undefined): URL | undefined {
  if (!binding) return parseUrl(text);
  const isHostAndPort = binding === "GRPC" && /^\S+:\d+$/.test(text);
  return webUrl(text) ?? (isHostAndPort ? endpointUrl(text, binding) : undefined);
}

/** An http(s) URL written out in full. The URL parser alone would mend `https:host`, and escape spaces and `{host}`. */
export function webUrl(text: string): URL | undefined {
  return /^https?:\/\/[^\s{}<>]+$/i.test(text) ? parseUrl(text) : undefined;
}

/** 1.0 wraps a scheme's fields in one more object than 0.3 does. */
function namedSchemes(schemes: Located<JsonObject>): [string, Located][] {
  return Object.keys(schemes.value).flatMap((name) =>
    select(schemes, [name]).map((scheme): [string, Located] => [
      name,
      fieldsEnding(scheme, "SecurityScheme")[0] ?? scheme,
    ]),
  );
}
