import { toBase64 } from "#base64";
import type { AgentCard, SecurityScheme } from "../../generated/types.js";
import { type Abortable, realSignal } from "../core/abort.js";
import type { Authorize, Credentials } from "../core/credentials.js";
import { A2AError, quote } from "../core/errors.js";
import { headerValue, isPublicHeader, joinCookies, readHeaders } from "../core/headers.js";
import { isObject, lookup } from "../core/json.js";
import type { AgentNetwork } from "../core/network.js";
import type { Auth, AuthContext, Secret } from "./auth.js";

interface Slot {
  secret: Secret;
  schemeName?: string | undefined;
}

/** What an `auth` function is told. Its signal is made only when read, and a class's getter is cheaper than a literal's. */
class Question implements AuthContext {
  readonly card: AuthContext["card"];
  readonly schemeName: string | undefined;
  readonly scheme: SecurityScheme | undefined;
  readonly scopes: readonly string[];
  readonly network: AgentNetwork;
  readonly refused: string | undefined;
  #signal: Abortable | undefined;

  constructor(
    facts: Omit<AuthContext, "refused" | "signal">,
    refused: string | undefined,
    signal: Abortable | undefined,
  ) {
    this.card = facts.card;
    this.schemeName = facts.schemeName;
    this.scheme = facts.scheme;
    this.scopes = facts.scopes;
    this.network = facts.network;
    this.refused = refused;
    this.#signal = signal;
  }

  get signal(): AbortSignal | undefined {
    return realSignal(this.#signal);
  }
}

/** Turns `auth` into credentials as the card asks. Undefined if it holds no secret. */
export function authorizer(
  auth: Auth | undefined,
  card: AgentCard | undefined,
  network: AgentNetwork,
): Authorize | undefined {
  const slots = assign(auth, card).map(({ secret, schemeName }) => {
    const scheme = schemeName === undefined ? undefined : card?.securitySchemes?.[schemeName];
    const scopes =
      card?.securityRequirements?.map(({ schemes = {} }) => lookup(schemes, schemeName ?? "")).find(Boolean)?.list ??
      [];
    return { secret, facts: { card, schemeName, scheme, scopes, network } };
  });
  if (slots.length === 0) return undefined;
  const canRenew = slots.some(({ secret }) => typeof secret === "function");

  let last: Credentials | undefined;

  return async (signal, refused) => {
    if (refused && !canRenew) return undefined;
    const secrets: string[] = [];
    for (const { secret, facts } of slots) {
      const asked =
        typeof secret === "string" ? secret : secret(new Question(facts, refused?.secrets?.[secrets.length], signal));
      const value: unknown = typeof asked === "string" ? asked : await asked;
      if (typeof value !== "string" || value.trim() === "")
        throw new A2AError("INVALID_INPUT", "`auth` must give a secret as text that is not empty.");
      secrets.push(value);
    }
    // A secret rarely changes, so it is checked and placed only when it does.
    if (secrets.every((value, index) => value === last?.secrets?.[index])) return last;
    const credentials: Credentials = { headers: {}, query: undefined, secrets };
    for (const [index, value] of secrets.entries()) place(value, slots[index]?.facts.scheme, credentials);
    last = credentials;
    return credentials;
  };
}

/** Which secret goes with which of the card's schemes. */
function assign(auth: Auth | undefined, card: AgentCard | undefined): Slot[] {
  if (auth === undefined || auth === "") return [];
  const schemes = card?.securitySchemes ?? {};
  const names = Object.keys(schemes).filter((name) => !schemes[name]?.mtlsSecurityScheme);
  const alternatives = (card?.securityRequirements ?? [])
    .map((requirement) => Object.keys(requirement.schemes ?? {}).filter((name) => names.includes(name)))
    .filter((needed) => needed.length > 0);

  if (typeof auth === "string" || typeof auth === "function") {
    const alone = alternatives.length > 0 ? alternatives.filter((needed) => needed.length === 1).flat() : names;
    if (alone.length === 0 && alternatives[0]) {
      throw new A2AError(
        "INVALID_INPUT",
        `The card needs ${alternatives[0].map(quote).join(" and ")} together. Pass \`auth\` as a record by scheme name.`,
      );
    }
    const suits = (name: string): boolean =>
      typeof auth === "string" || !schemes[name] || (auth.suits?.(schemes[name]) ?? true);
    return [{ secret: auth, schemeName: [...alone, ...names].find(suits) }];
  }
  if (!isObject(auth))
    throw new A2AError("INVALID_INPUT", "`auth` must be a secret, a function, or a record of either by scheme name.");

  const given = Object.entries(auth).flatMap(([schemeName, secret]) => (secret ? [{ schemeName, secret }] : []));
  // With no scheme to go by, there is only the Authorization header, which holds one secret.
  if (names.length === 0) return given.slice(0, 1).map(({ secret }) => ({ secret }));
  const unknown = given.find(({ schemeName }) => !names.includes(schemeName));
  if (unknown) {
    throw new A2AError(
      "INVALID_INPUT",
      `\`auth\` names ${quote(unknown.schemeName)}, but the card's schemes are ${names.map(quote).join(", ")}.`,
    );
  }
  const met = alternatives.find((needed) => needed.every((name) => auth[name]));
  // A secret whose scheme is in no requirement is still sent, since verifying a card may drop requirements without scopes.
  const isSpare = (name: string): boolean =>
    met !== undefined && !met.includes(name) && alternatives.flat().includes(name);
  return given.filter(({ schemeName }) => !isSpare(schemeName));
}

function place(given: string, scheme: SecurityScheme | undefined, credentials: Credentials): void {
  const { headers } = credentials;
  const secret = given.trim();
  const key = scheme?.apiKeySecurityScheme;
  if (!key?.name) {
    headers.authorization = headerValue(
      "`auth`",
      authorization(scheme?.httpAuthSecurityScheme?.scheme || "Bearer", given),
    );
    return;
  }
  const location = key.location.toLowerCase();
  if (location === "query") credentials.query = { ...credentials.query, [key.name]: secret };
  else if (location !== "cookie" && isPublicHeader(key.name.toLowerCase())) {
    // Such a header follows redirects, and is shown in errors and logs.
    throw new A2AError(
      "INVALID_CARD",
      `The card asks for the API key in ${quote(key.name)}, which cannot hold a secret.`,
    );
  } else if (location !== "cookie") Object.assign(headers, readHeaders({ [key.name]: secret }));
  else if (/[;\s]/.test(secret) || /[;=\s]/.test(key.name)) {
    throw new A2AError(
      "INVALID_INPUT",
      `The API key cannot go in the cookie ${quote(key.name)}: it or the name holds a space or a semicolon.`,
    );
  } else headers.cookie = joinCookies(headers.cookie, headerValue("`auth`", `${key.name}=${secret}`));
}

function authorization(scheme: string, given: string): string {
  const word = scheme.charAt(0).toUpperCase() + scheme.slice(1);
  const secret = given.trim();
  if (secret.toLowerCase().startsWith(`${word.toLowerCase()} `)) return secret;
  if (word.toLowerCase() !== "basic" || !secret.includes(":")) return `${word} ${secret}`;
  // A password may begin or end with a space.
  return `${word} ${toBase64(new TextEncoder().encode(given.replace(/[\r\n]+$/, "")))}`;
}
