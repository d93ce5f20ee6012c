import type { Methods } from "../../generated/methods.js";
import type { Method } from "../core/protocol.js";
import { ActiveCall } from "./active-call.js";
import { EventReader, eachEvent } from "./events.js";
import { prepare } from "./prepare.js";
import type { InnerOptions, Session } from "./session.js";

export type Client = Methods<InnerOptions>;

/** One function for each row of the method table. */
export function createClient(session: Session): Client {
  const entries = Object.values(session.protocol.methods).map((method) => [
    method.key,
    (request: unknown = {}, options: InnerOptions = {}): unknown =>
      method.stream
        ? eachEvent(new EventReader(session, method, request, options, session.limits.idleMs))
        : callUnary(session, method, request, options),
  ]);
  return Object.fromEntries(entries);
}

async function callUnary(session: Session, method: Method, request: unknown, options: InnerOptions): Promise<unknown> {
  const call = new ActiveCall(session, prepare(session, method, request, options));
  try {
    return await call.check(await call.unary());
  } catch (error) {
    throw call.fail(error);
  } finally {
    call.scope.end();
  }
}
