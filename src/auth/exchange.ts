import { Scope } from "../core/abort.js";
import { A2AError, amend, type ErrorCode, printable } from "../core/errors.js";
import { isObject, type JsonObject, lookup, parseJson } from "../core/json.js";
import { timedOut } from "../core/limits.js";
import type { AgentNetwork } from "../core/network.js";
import { showUrl } from "../core/origins.js";
import { redactor } from "../core/redact.js";
import { readText } from "../http/body.js";
import { isSuccess } from "../http/engine.js";
import { Http } from "../http/http.js";
import { readRefusal } from "../http/refusal.js";

const REPLY_BYTES = 2 ** 20;
const SECRET_FIELDS = ["client_secret", "refresh_token", "device_code", "code", "code_verifier"];

/** OAuth's errors that say nothing of the credential, so that the same request may work later. */
const TEMPORARY: Record<string, ErrorCode> = {
  temporarily_unavailable: "UNAVAILABLE",
  server_error: "UNAVAILABLE",
  slow_down: "RATE_LIMITED",
};

/** The usual messages for these codes advise options of `connect`, which do not apply to an OAuth request. */
const REWORDED: Partial<Record<ErrorCode, string>> = {
  LIMIT_EXCEEDED: `Its reply exceeds ${REPLY_BYTES} bytes.`,
  NOT_ALLOWED: "It was redirected to an address that you did not name. Pass the final one as `tokenUrl` or `issuer`.",
};

export interface OAuthRequest {
  url: URL;
  headers: Record<string, string>;
  /** Left out for a GET. */
  form?: URLSearchParams | undefined;
  clientSecret?: string | undefined;
  signal: AbortSignal | undefined;
}

/** One bounded request to an authorisation server. */
export async function exchange(network: AgentNetwork, request: OAuthRequest): Promise<JsonObject> {
  // Not the agent's own client, which may be closed while other agents wait for this token.
  const http = new Http(network);
  const { requestMs } = http.limits;
  const scope = new Scope(request.signal);
  scope.abortAfter(requestMs, () => timedOut("It", "limits.requestMs", requestMs));
  try {
    return await scope.race(send(http, { ...request, signal: scope.signal }));
  } catch (error) {
    if (!(error instanceof A2AError) || request.signal?.aborted) throw error;
    const words = REWORDED[error.code] ?? error.message;
    // The call that needed the token has not left, whatever became of this request.
    const facts = { sent: false, status: undefined };
    throw amend(error, { ...facts, message: `The OAuth request to ${showUrl(request.url)} failed. ${words}` });
  } finally {
    scope.end();
    await http.close();
  }
}

async function send(http: Http, request: OAuthRequest): Promise<JsonObject> {
  const { url, headers, form, signal } = request;
  const place = { origin: url.origin, path: url.pathname + url.search };
  const response = await http.send({
    ...place,
    method: form ? "POST" : "GET",
    headers,
    body: form?.toString(),
    hasSecretBodies: form !== undefined,
    signal,
  });
  const { status } = response;
  if (status === 429 || status >= 500 || (!form && !isSuccess(response))) {
    const { retryAfterMs } = await readRefusal(response);
    const code: ErrorCode = status === 429 ? "RATE_LIMITED" : status >= 500 ? "UNAVAILABLE" : "HTTP_ERROR";
    throw new A2AError(code, `It gave HTTP ${status}.`, { retryAfterMs });
  }
  const json = parseJson(await readText(response, { ...http.limits, responseBytes: REPLY_BYTES }, "responseBytes"));
  // Some servers give their errors with status 200.
  if (isObject(json) && typeof json.error === "string" && json.error) throw refusal(json, request);
  // RFC 6749 gives a 401 this one meaning.
  if (status === 401) throw refusal({ error: "invalid_client" }, request);
  if (!isSuccess(response)) throw new A2AError("HTTP_ERROR", `It gave HTTP ${status}.`);
  if (!isObject(json)) throw new A2AError("INVALID_RESPONSE", "Its reply is not a JSON object.");
  // OAuth's fields are scalars and lists of them, so nothing deeper is ever walked.
  return Object.fromEntries(Object.entries(json).filter(([, value]) => [value].flat().every(isScalar)));
}

function isScalar(value: unknown): boolean {
  return typeof value !== "object";
}

function refusal({ error, error_description: description }: JsonObject, request: OAuthRequest): A2AError {
  const secrets = SECRET_FIELDS.map((name) => [name, request.form?.get(name) ?? ""]);
  const query = { ...Object.fromEntries(secrets), secret: request.clientSecret ?? "" };
  const redact = redactor({ headers: { authorization: request.headers.authorization ?? "" }, query });
  return oauthRefusal("It", ...[error, description].map((text) => (typeof text === "string" ? redact(text) : "")));
}

/** The error for an authorisation server's `error` and `error_description`. */
export function oauthRefusal(subject: string, ...said: string[]): A2AError {
  const [code = "", words] = said.map((text) => printable(text));
  const message = `${subject} was refused with ${code}${words ? `: ${words.replace(/\.$/, "")}` : ""}.`;
  return new A2AError(lookup(TEMPORARY, code) ?? "UNAUTHENTICATED", message, { details: { error: code } });
}

/** The OAuth error code of a refusal, such as `invalid_grant`. */
export function oauthErrorOf(error: unknown): unknown {
  return error instanceof A2AError && isObject(error.details) ? error.details.error : undefined;
}
