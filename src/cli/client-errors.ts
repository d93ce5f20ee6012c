import { protocolErrors } from "../../generated/errors.js";
import type { ConnectOptions } from "../connect/options.js";
import { isProtocolErrorCode } from "../core/agent-error.js";
import { A2AError, type ErrorCode } from "../core/errors.js";
import { lookup } from "../core/json.js";
import { asFailure, EXIT, Failure, failure, type LocalCode } from "./failure.js";
import { proxySettings } from "./proxy.js";
import type { Settings } from "./settings/settings.js";

const LOCAL_FOR: Partial<Record<ErrorCode, LocalCode>> = {
  INVALID_INPUT: "USAGE",
  INVALID_CARD: "CARD_INVALID",
  UNREACHABLE: "UNREACHABLE",
  UNAVAILABLE: "UNREACHABLE",
  TIMEOUT: "TIMEOUT",
  UNAUTHENTICATED: "AUTH_FAILED",
  PERMISSION_DENIED: "AUTH_FAILED",
};

/** What stands for each of the client's options on the command line. */
const EQUIVALENTS = {
  auth: "A2ACLI_BEARER or A2ACLI_API_KEY",
  allowedOrigins: "--allow-origin",
  allowInsecure: "--allow-http",
  binding: "--transport",
  dispatcher: "the proxy in HTTP_PROXY or HTTPS_PROXY",
  extensions: "--extension",
  headers: "--svc-param",
  statusTokens: "--status-tokens",
  streaming: "--no-streaming",
  tls: "NODE_EXTRA_CA_CERTS, the path of an authority's certificate",
  url: "--endpoint",
  version: "--a2a-version",
} satisfies Partial<Record<keyof ConnectOptions, string>>;

/** An error of the client under the code and exit status that the CLI specification gives it. */
export function toFailure(error: unknown, settings: Settings | undefined): Failure {
  if (!(error instanceof A2AError)) return asFailure(error);
  const { message } = error;
  const code = error.code === "INVALID_RESPONSE" ? "INVALID_AGENT_RESPONSE" : error.code;
  if (isProtocolErrorCode(code)) {
    const mayBeOld = ["VERSION_NOT_SUPPORTED", "METHOD_NOT_FOUND"].includes(code) && !settings?.get("a2a-version");
    const advice = mayBeOld ? "If the agent speaks A2A 0.3, pass --a2a-version 0.3." : optionsHint(error);
    const hint = sentences(advice, "Add --debug to see the exchange.");
    // One number on every binding, so that a script need not know which was used.
    const a2aCode = protocolErrors[code].jsonRpc;
    return Object.assign(new Failure(protocolName(code), EXIT.failed, message, hint), { a2aCode });
  }
  const status = error.status && error.status >= 300 ? error.status : undefined;
  let local = LOCAL_FOR[code];
  if (local === "CARD_INVALID" && status) local = "CARD_NOT_FOUND";
  if (local === "AUTH_FAILED" && !settings?.credentials.length) local = "CREDENTIALS_MISSING";
  const hint = sentences(
    local === "CREDENTIALS_MISSING" ? `Set ${EQUIVALENTS.auth}.` : optionsHint(error),
    local === "UNREACHABLE" || error.sent === false ? proxyHint() : undefined,
    code === "SEND_INDETERMINATE"
      ? "Look for its task with task get or task list before you send it again."
      : undefined,
  );
  const found = local ? failure(local, message, hint) : new Failure(`TYPED_A2A_${code}`, EXIT.failed, message, hint);
  return Object.assign(found, { a2aCode: status });
}

function optionsHint({ options = [] }: A2AError): string | undefined {
  const pairs = options.flatMap((option) => {
    const [, limit] = option.split("limits.");
    const equivalent = limit ? `--limit ${limit}:<n>` : lookup(EQUIVALENTS, option);
    return equivalent ? `\`${option}\` is ${equivalent}` : [];
  });
  return pairs.length > 0 ? `In this command, ${pairs.join(", and ")}.` : undefined;
}

function proxyHint(): string | undefined {
  const variables = proxySettings().map(({ variable }) => variable);
  if (variables.length === 0) return undefined;
  return `A proxy is set in ${variables.join(" and ")}. Check it, or list the agent's host in NO_PROXY.`;
}

/** The sentences that there are, or undefined for none. */
export function sentences(...pieces: (string | undefined)[]): string | undefined {
  return pieces.filter(Boolean).join(" ") || undefined;
}

/** The specification's name for an error: TaskNotFoundError for TASK_NOT_FOUND. */
export function protocolName(code: string): string {
  if (code === "PARSE_ERROR") return "JSONParseError";
  const words = code.replace(/_ERROR$/, "").toLowerCase();
  return `${words.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase())}Error`;
}
