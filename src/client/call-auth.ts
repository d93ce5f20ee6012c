import type { Authorize } from "../core/credentials.js";
import { A2AError } from "../core/errors.js";
import { isNamedLikeSecret } from "../core/headers.js";
import { authorizer } from "./credentials.js";
import type { InnerOptions, Session } from "./session.js";

/**
 * Chooses whose credential a call carries. A call that names a credential never runs with the connection's in its
 * place, since a failed lookup of a user's token would then gain the rights of the service.
 */
export function authorizerForCall(
  session: Session,
  options: InnerOptions,
  ownHeaders: Record<string, string> | undefined,
): Authorize | undefined {
  if (options.auth !== undefined) return authorizer(options.auth, session.card, session.network);
  const { authorize } = session;
  if ("auth" in options && (authorize || Object.keys(session.headers).some(isNamedLikeSecret)))
    throw missingCredential("`auth`");
  if (!ownHeaders) return authorize;
  for (const [given, value] of Object.entries(options.headers ?? {})) {
    const name = given.toLowerCase();
    const hasFallback = name in session.headers ? isNamedLikeSecret(name) : authorize && name === "authorization";
    if (value === undefined && hasFallback) throw missingCredential(`The header ${name}`);
  }
  return authorize && keepingHeaders(authorize, ownHeaders);
}

function missingCredential(subject: string): A2AError {
  return new A2AError(
    "INVALID_INPUT",
    `${subject} is undefined, so the call would be made with the connection's own credential. Pass the caller's, or leave the key out if you mean to use the connection's.`,
  );
}

/** The connection's credentials, without the headers that the call sets itself. Cookies are joined instead. */
function keepingHeaders(authorize: Authorize, own: Record<string, string>): Authorize {
  return async (signal, refused) => {
    const credentials = await authorize(signal, refused);
    if (!credentials) return undefined;
    const rest = Object.entries(credentials.headers).filter(([name]) => name === "cookie" || !(name in own));
    return rest.length > 0 || credentials.query ? { ...credentials, headers: Object.fromEntries(rest) } : undefined;
  };
}
