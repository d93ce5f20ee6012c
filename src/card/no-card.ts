import { refusalError } from "../core/agent-error.js";
import { A2AError, isDenial, isTransient, quote } from "../core/errors.js";
import { showUrl } from "../core/origins.js";
import type { Protocol } from "../core/protocol.js";
import type { HttpResponse } from "../http/engine.js";
import { describeNonJson, readRefusal } from "../http/refusal.js";

/**
 * Why an address gave no card. INVALID_CARD means that none is there, so the search may go on.
 * `text` is the body of a successful response.
 */
export async function whyNoCard(
  url: URL,
  response: HttpResponse,
  text: string | undefined,
  protocol: Protocol,
): Promise<A2AError> {
  const { status } = response;
  if (text !== undefined) {
    return new A2AError("INVALID_CARD", `${showUrl(url)} gave ${describeNonJson(text)} where JSON belongs.`, {
      status,
    });
  }
  const refusal = await readRefusal(response);
  const error = refusalError(`Fetching ${showUrl(url)}`, refusal, protocol.errors);
  if (status >= 500 || isTransient(error) || isDenial(error)) return error;
  const reason = refusal.words.trim() && `: ${quote(refusal.words)}`;
  const { details } = refusal;
  return new A2AError("INVALID_CARD", `${showUrl(url)} gave HTTP ${status}${reason}.`, { status, details });
}
