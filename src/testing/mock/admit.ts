import type { AgentCard, Part } from "../../../generated/types.js";
import { A2AError, codeForLacking, issuesError, quote } from "../../core/errors.js";
import { EXTENSIONS_HEADER, essence, VERSION_HEADER } from "../../core/headers.js";
import { lookup } from "../../core/json.js";
import type { Method } from "../../core/protocol.js";
import type { RecordedRequest } from "../options.js";
import type { Mock } from "./context.js";

/** Throws the error that a strict agent gives for a call that it cannot take. */
export function admit(
  { card, options, protocol }: Mock,
  method: Method,
  { request, headers, issues }: RecordedRequest,
): void {
  if (options.token && headers.authorization?.replace(/^bearer /i, "Bearer ") !== `Bearer ${options.token}`)
    throw new A2AError("UNAUTHENTICATED", "The bearer token is missing or wrong.");
  const version = headers[VERSION_HEADER] || "0.3";
  if (version.split(".", 2).join(".") !== protocol.version) {
    const message = `This agent speaks ${protocol.version}, not ${quote(version)}. Set the A2A-Version header.`;
    throw new A2AError("VERSION_NOT_SUPPORTED", message);
  }
  if (method.capability) requireCapability(card, method.capability);
  if (issues.length > 0) throw issuesError("INVALID_PARAMS", `Invalid ${method.request}`, issues);
  if ((request.tenant || "") !== (options.tenant ?? ""))
    throw new A2AError("INVALID_PARAMS", `The tenant must be ${options.tenant ? quote(options.tenant) : "left out"}.`);
  const active = headers[EXTENSIONS_HEADER]?.split(",").map((uri) => uri.trim()) ?? [];
  const missing = card.capabilities.extensions?.find(({ required, uri = "" }) => required && !active.includes(uri));
  if (missing) throw new A2AError("EXTENSION_SUPPORT_REQUIRED", `The extension ${quote(missing.uri)} is required.`);
}

export function requireCapability(card: AgentCard, capability: string): void {
  if (lookup<unknown>({ ...card.capabilities }, capability)) return;
  throw new A2AError(codeForLacking(capability), `This agent does not offer ${capability}.`);
}

export function checkMediaTypes({ defaultInputModes, skills }: AgentCard, parts: readonly Part[]): void {
  const modes = [...defaultInputModes, ...skills.flatMap(({ inputModes = [] }) => inputModes)].map(essence);
  for (const { mediaType } of parts) {
    const type = mediaType && essence(mediaType);
    if (type && !modes.some((mode) => [type, `${type.split("/")[0]}/*`, "*/*"].includes(mode)))
      throw new A2AError("CONTENT_TYPE_NOT_SUPPORTED", `This agent does not read ${quote(mediaType)}.`);
  }
}
