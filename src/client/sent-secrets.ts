import type { Authorize, Credentials } from "../core/credentials.js";
import { echoRemover } from "../core/echoes.js";
import { secretParameters, secretsIn } from "../core/redact.js";

/** The key under which the package's own code passes a `SentSecrets` among the options of a call or a run. */
export const SENT_SECRETS: unique symbol = Symbol("sent secrets");

export interface SecretsOption {
  [SENT_SECRETS]?: SentSecrets | undefined;
}

/** The secrets that a run has sent, or the collector among some options. */
export function secretsOf(holder: (object & SecretsOption) | undefined): SentSecrets | undefined {
  return holder?.[SENT_SECRETS];
}

/** Collects the secrets that some calls carry, so that they can be hidden where a task's own words echo them. */
export class SentSecrets {
  /** Spread this into the options of each call or run. */
  readonly option: SecretsOption = { [SENT_SECRETS]: this };
  #secrets = new Set<string>();

  redact(text: string): string {
    return echoRemover(this.#secrets)(text);
  }

  /** Notes the secrets of one call. The call must get its credentials from the function that this returns. */
  watch(headers: Record<string, string>, endpoint: URL | undefined, authorize?: Authorize): Authorize | undefined {
    this.#note({ headers, query: secretParameters(endpoint) });
    if (!authorize) return undefined;
    return async (signal, refused) => {
      const credentials = await authorize(signal, refused);
      if (credentials) this.#note(credentials);
      return credentials;
    };
  }

  #note(credentials: Credentials): void {
    for (const secret of secretsIn(credentials)) this.#secrets.add(secret);
  }
}
