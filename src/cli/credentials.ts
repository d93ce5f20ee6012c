import type { AgentCard, SecurityScheme } from "../../generated/types.js";
import type { ConnectOptions } from "../connect/options.js";
import { A2AError } from "../core/errors.js";
import { beforeEachCall } from "./interceptors.js";
import type { Screen } from "./output/screen.js";
import type { Settings } from "./settings/settings.js";

type Credentials = Pick<ConnectOptions, "auth" | "interceptors">;

/** Gives the token and the key each to the card's scheme of its kind. */
export function credentialsFor(card: AgentCard, settings: Settings, screen: Screen): Credentials {
  const [bearer, key] = [settings.get("bearer"), settings.get("api-key")];
  const schemes = card.securitySchemes ?? {};
  const required = card.securityRequirements?.flatMap((requirement) => Object.keys(requirement.schemes ?? {})) ?? [];
  const find = (suits: (scheme: SecurityScheme) => unknown): string | undefined =>
    [...required, ...Object.keys(schemes)].find((name) => schemes[name] && suits(schemes[name]));
  const keyScheme = find((scheme) => scheme.apiKeySecurityScheme);
  const tokenScheme =
    find((scheme) => /^bearer$/i.test(scheme.httpAuthSecurityScheme?.scheme ?? "")) ??
    find((scheme) => scheme.oauth2SecurityScheme ?? scheme.openIdConnectSecurityScheme) ??
    find((scheme) => scheme.httpAuthSecurityScheme);
  if (key && !keyScheme) screen.warn("The card names no place for an API key, so it was not sent.");
  const auth = { ...(tokenScheme && { [tokenScheme]: bearer }), ...(keyScheme && { [keyScheme]: key }) };
  if (!bearer || tokenScheme) return { auth };

  // Many agents want a token that their card does not mention. The extended card may be fetched only as the card says.
  const sendToken = beforeEachCall((call) => {
    if (call.method.response !== "AgentCard")
      return keyScheme ? { ...call, headers: { ...call.headers, authorization: `Bearer ${bearer}` } } : call;
    if (keyScheme && key) return call;
    throw new A2AError(
      "NOT_ALLOWED",
      `The card offers no scheme for a bearer token, so the extended card was not fetched with ${settings.label("bearer")}.`,
    );
  });
  return { auth: keyScheme ? auth : bearer, interceptors: [sendToken] };
}
