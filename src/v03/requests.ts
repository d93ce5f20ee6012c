import type { TypeName, Types } from "../../generated/types.js";
import type { Method } from "../core/protocol.js";

/** How a binding writes each type of request, given what else it needs to know. */
export type Writers<Context> = { [Name in TypeName]?: (request: Types[Name], context: Context) => object };

/** A request with no writer has the same fields in 0.3. */
export function write<Context>(writers: Writers<Context>, method: Method, request: object, context: Context): object {
  // The client has checked the request against this very type.
  const writer = writers[method.request as TypeName] as ((request: object, context: Context) => object) | undefined;
  return writer ? writer(request, context) : request;
}
