import { type ProtocolErrorCode, protocolErrors } from "../../../generated/errors.js";
import type { TypeName } from "../../../generated/types.js";
import type { A2AError } from "../../core/errors.js";
import { isObject } from "../../core/json.js";
import { DEFAULT_LIMITS } from "../../core/limits.js";
import { normalise } from "../../payload/normalise.js";
import { validate } from "../../validate/validate.js";

/** A payload as its sender meant it. Protobuf cannot tell an empty field from an absent one, so on gRPC they are put back. */
export function asSent(type: TypeName, payload: unknown, binding: string): unknown {
  if (binding !== "GRPC") return payload;
  const { value, issues } = normalise(type, payload, DEFAULT_LIMITS.depth);
  return issues.length > 0 ? payload : value;
}

export function schemaFaults(type: TypeName, payload: unknown): string[] {
  const checked = validate(type, payload);
  return checked.ok ? [] : checked.issues.map(({ path, message }) => `${type} ${path}: ${message}`);
}

/** The client recognises an error in almost any dress. This asks for the one that the binding prescribes. */
export function dressFaults(error: A2AError, code: ProtocolErrorCode, binding: string): string[] {
  const { jsonRpc, http } = protocolErrors[code];
  if (binding === "JSONRPC")
    return error.jsonRpcCode === jsonRpc ? [] : [`Expected the code ${jsonRpc}. ${error.message}`];
  const hasReason = [error.details].flat().some((detail) => isObject(detail) && detail.reason === code);
  return [
    ...(hasReason ? [] : [`The error has no google.rpc.ErrorInfo detail with the reason ${code}.`]),
    ...(binding === "GRPC" || error.status === http ? [] : [`Expected HTTP ${http} for ${code}, not ${error.status}.`]),
  ];
}
