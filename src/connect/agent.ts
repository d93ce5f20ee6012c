import type { Methods } from "../../generated/methods.js";
import type { Types } from "../../generated/types.js";
import type { Version } from "../card/interfaces.js";
import type { CallOptions } from "../client/session.js";
import type { Binding } from "../core/bindings.js";
import type { A2AError, Issue } from "../core/errors.js";
import type { Revision } from "../core/protocol.js";
import type { Conversation } from "../task/conversation.js";

// Present only where the user's TypeScript library has `await using`, so that these types need no newer one.
type Disposal = SymbolConstructor extends { readonly asyncDispose: infer Key extends symbol }
  ? Record<Key, () => Promise<void>>
  : unknown;

export interface Connection<R extends Revision = Types> {
  /** Always in the 1.0 shape. It is the extended card where that was loaded. */
  readonly card: R["AgentCard"];
  /** What had to be repaired to read the card. */
  readonly cardIssues: readonly Issue[];
  /** Why the extended card could not be loaded, if it could not. */
  readonly extendedCardError: A2AError | undefined;
  /** Under your own `transport`, whatever name the card gives. */
  readonly binding: Binding | (string & Record<never, never>);
  readonly version: Version;
  /** The endpoint that calls go to. Like `binding` and `version`, it changes if the client falls back to another. */
  readonly url: string;
  /** Ends every call in flight and frees the sockets. It is safe to call twice, and an idle agent needs no closing. */
  close(): Promise<void>;
}

/** A connected agent: the conversation, and the protocol's own methods. */
export type Agent<R extends Revision = Types, M = Methods<CallOptions>> = Connection<R> &
  Conversation<R> &
  M &
  Disposal;
