import { onAbort, Scope } from "../core/abort.js";
import { A2AError, isTransient } from "../core/errors.js";
import { oauthErrorOf } from "./exchange.js";
import type { OnRefreshToken } from "./options.js";
import type { Attempt, Grant } from "./provider.js";
import { Refresher } from "./refresher.js";
import type { AuthServer, Tokens } from "./server.js";

export type Renew = (signal: AbortSignal) => Promise<Tokens>;

/** Renews a sign-in's tokens, only ever at the server that issued them. Undefined if it gave no refresh token. */
export async function renewalOf(
  { refresh_token: token }: Tokens,
  server: AuthServer,
  onRefreshToken: OnRefreshToken | undefined,
): Promise<Renew | undefined> {
  if (!token) return undefined;
  const refresher = new Refresher(token, onRefreshToken);
  await onRefreshToken?.(token);
  return (signal) => refresher.refresh(server, signal);
}

export function needsSignIn(): A2AError {
  return new A2AError("UNAUTHENTICATED", "A new token needs a new sign-in.");
}

/** A sign-in that has been started, and may outlast the call that asked for it. */
export interface SignIn {
  /** Where it was started, whatever metadata has said since. */
  server: AuthServer;
  /** When nobody can complete it any more, as from `Date.now()`. */
  expiresAt: number;
  /** Tells the person what to do. */
  prompt(): unknown;
  /** Waits for the person. After an abort it may be called again. */
  wait(signal: AbortSignal): Promise<Tokens>;
  /** Frees what it holds. */
  close?(): void;
}

/** Has a person sign in, and again only when the server refuses the refresh token. */
export function signInGrant(
  start: (attempt: Attempt) => Promise<SignIn>,
  onRefreshToken: OnRefreshToken | undefined,
): Grant {
  let renew: Renew | undefined;
  // A person may take longer than the call that prompted them, so the next call goes on with the same sign-in.
  let unanswered: SignIn | undefined;
  return async (attempt) => {
    try {
      if (renew) return await renew(attempt.signal);
    } catch (error) {
      // A new sign-in helps only where the server refused the refresh token itself.
      const reason = oauthErrorOf(error);
      if (reason === undefined || reason === "invalid_client" || isTransient(error)) throw error;
      renew = undefined;
    }
    if (attempt.early) throw needsSignIn();
    const signIn = unanswered && unanswered.expiresAt > Date.now() ? unanswered : await start(attempt);
    unanswered = undefined;
    const stopListening = onAbort(attempt.signal, () => {
      unanswered = signIn;
    });
    const tokens = await promptAndWait(signIn, attempt.signal).finally(() => {
      stopListening();
      if (!attempt.signal.aborted) signIn.close?.();
    });
    if (unanswered === signIn) unanswered = undefined;
    renew = await renewalOf(tokens, signIn.server, onRefreshToken);
    return tokens;
  };
}

async function promptAndWait(signIn: SignIn, signal: AbortSignal): Promise<Tokens> {
  const scope = new Scope(signal);
  scope.abortAfter(
    signIn.expiresAt - Date.now(),
    () => new A2AError("UNAUTHENTICATED", "The sign-in expired before anyone completed it. Call again for a new one."),
  );
  // Not awaited, since a prompt may stay open until the sign-in is done.
  Promise.resolve()
    .then(signIn.prompt)
    .catch((error: unknown) => scope.abort(error));
  try {
    return await signIn.wait(scope.signal);
  } finally {
    scope.end();
  }
}
