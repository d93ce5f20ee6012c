import { REDACTED } from "./echoes.js";
import { printable } from "./errors.js";
import { isPublicHeader } from "./headers.js";
import { redactor } from "./redact.js";
import { wordsOf } from "./words.js";

export interface LoggedRequest {
  method: string;
  /** Shown as it is, so it holds no secret. */
  url: string;
  headers: Record<string, string>;
  /** Parameters beside those in `url`. Only their names are shown. */
  query?: Record<string, string> | undefined;
  body?: string | undefined;
  /** Both bodies are credentials, as when a token is fetched. */
  hasSecretBodies?: boolean | undefined;
}

const SHOWN_LENGTH = 8192;
/** Twice what is shown, so that a secret which starts in the shown part is found whole. */
export const LOGGED_LENGTH = 2 * SHOWN_LENGTH;

const SECRET_NAME = /(?<!page_?)token$|secret|passw|credential|api.?key|authorization|cookie/i;
const JSON_STRING = /"([^"\\]*(?:\\.[^"\\]*)*)(?:"|\\?$)(\s*:\s*)?/g;
// We write a request's JSON ourselves, with no spaces. The bounds keep a large one quick.
const OWN_FIELD = /"([\w-]{1,64})":"((?:[^"\\]|\\.){1,4096})"/g;
// In a URL, what follows the path and what precedes the host may each be a secret.
const URL_PARTS = /(https?:\\?\/\\?\/)([^\s"/@]*@)?([^\s"?]*)(\?[^\s"]*)?/g;

let exchanges = 0;

/** Writes one request and its reply to the `debug` log, without secrets. A number ties its lines together. */
export class ExchangeLog {
  #write: (mark: string, text: string) => void;
  #redact: (text: string) => string;
  #hasSecretBodies: boolean;
  #startedAt = performance.now();

  /** Logs the request. */
  constructor(debug: (line: string) => void, request: LoggedRequest) {
    const { method, url, headers, query = {}, body = "", hasSecretBodies = false } = request;
    const id = ++exchanges;
    // A server may echo a webhook's token as well as our own.
    const inBody = [...body.matchAll(OWN_FIELD)].flatMap(([, name = "", value = ""]) =>
      SECRET_NAME.test(name) ? value : [],
    );
    // A log cannot tell which headers `auth` set, so it treats them all as credentials.
    this.#redact = redactor({ headers, query: { ...query, ...Object.fromEntries(inBody.entries()) }, secrets: [] });
    this.#hasSecretBodies = hasSecretBodies;
    this.#write = (mark, text) => debug(`#${id} ${mark} ${printable(text, SHOWN_LENGTH)}`);
    const hidden = Object.keys(query).map((name) => `${name}=${REDACTED}`);
    const address = hidden.length > 0 ? `${url}${url.includes("?") ? "&" : "?"}${hidden.join("&")}` : url;
    this.#write(">", `${method} ${address} ${showHeaders(headers, (name) => !isPublicHeader(name))}`);
    this.#body(">", body);
  }

  response(status: number | string, headers: Record<string, string>): void {
    const shown = this.#clean(showHeaders(headers, (name) => SECRET_NAME.test(name) || name === "location"));
    this.#write("<", `${status} after ${Math.round(performance.now() - this.#startedAt)} ms ${shown}`);
  }

  /** One line, event or message of the reply. */
  text(text: string): void {
    this.#body("<", text);
  }

  failure(error: unknown): void {
    this.#write("!", this.#clean(wordsOf(error)));
  }

  #body(mark: string, text: string): void {
    if (text.trim() === "") return;
    const shown = this.#hasSecretBodies ? REDACTED : hideFields(this.#clean(text.slice(0, LOGGED_LENGTH)));
    this.#write(mark, shown);
  }

  #clean(text: string): string {
    return this.#redact(text).replace(
      URL_PARTS,
      (_, scheme, login, place, query) =>
        `${scheme}${login ? `${REDACTED}@` : ""}${place}${query ? `?${REDACTED}` : ""}`,
    );
  }
}

function showHeaders(headers: Record<string, string>, isSecret: (name: string) => boolean): string {
  const shown = Object.entries(headers).map(([name, value]) => [name, isSecret(name) ? REDACTED : value]);
  return JSON.stringify(Object.fromEntries(shown));
}

/** Hides the text of each field that is named like a secret. It goes by strings, so the JSON may be cut or broken. */
function hideFields(json: string): string {
  let secretAt = -1;
  return json.replace(JSON_STRING, (whole, content: string, colon: string | undefined, at: number) => {
    if (colon && SECRET_NAME.test(content)) secretAt = at + whole.length;
    return at === secretAt ? `"${REDACTED}"` : whole;
  });
}
