import type { Types } from "../../generated/types.js";
import type { Agent } from "../connect/agent.js";
import type { Issue } from "../core/errors.js";
import type { Protocol, Revision } from "../core/protocol.js";

type Changes<Card> = { [Key in keyof Card]?: Card[Key] | undefined };

export interface MockOptions<R extends Revision = Types> {
  /** The `protocol` of a generated revision, to speak in place of the packaged one. */
  protocol?: Protocol<R> | undefined;
  /** Default: any free port. */
  port?: number | undefined;
  /** Default: 127.0.0.1. */
  host?: string | undefined;
  /** Fields to replace, with `capabilities` merged; or a function from the default card to yours. */
  card?: Changes<R["AgentCard"]> | ((card: R["AgentCard"]) => R["AgentCard"]) | undefined;
  /** Goes on the card's interfaces, and is then required of every call. */
  tenant?: string | undefined;
  /** A bearer token that the card asks for and every call must carry. */
  token?: string | undefined;
  /** Let pages call the agent from this origin, or with `true` from any. */
  cors?: boolean | string | undefined;
  /** Also post to webhooks that are not on loopback. */
  remoteWebhooks?: boolean | undefined;
  /** Remember only this many of the latest requests, deliveries and tasks. A running task stays. Default: all. */
  keep?: number | undefined;
}

/** One call that reached the agent, whether it was accepted or not. */
export interface RecordedRequest {
  /** Such as "SendMessage". */
  method: string;
  binding: "JSONRPC" | "HTTP+JSON";
  /** The protocol's request, in the same shape on either binding. */
  request: Record<string, unknown>;
  /** With names in lower case. */
  headers: Record<string, string>;
  /** What strict validation found. A request with any is refused. */
  issues: Issue[];
}

/** One event for one webhook. */
export interface Delivery<R extends Revision = Types> {
  url: string;
  event: R["StreamResponse"];
  /** The webhook's HTTP status, if it answered. */
  status?: number | undefined;
  /** Why it did not. */
  error?: string | undefined;
}

/** An HTTP error, as a gateway or a rate limiter in front of an agent gives it. */
export interface Refusal {
  /** From 400 to 599. */
  status: number;
  /** Sent as the Retry-After header, in seconds. */
  retryAfterMs?: number | undefined;
}

// `await using`, where the user's TypeScript library has it.
type Disposal = Pick<Agent, Extract<keyof Agent, symbol>>;

export interface MockAgent<R extends Revision = Types> extends Disposal {
  /** The base URL, for `connect`. */
  readonly url: string;
  readonly card: R["AgentCard"];
  /** Every call so far, oldest first. Fetching the card is not one. */
  readonly requests: RecordedRequest[];
  /** Every attempt at a webhook that has ended. */
  readonly deliveries: Delivery<R>[];
  /** Refuses one call, before the script sees it. Call it again to refuse the call after that too. */
  refuseNext(refusal: Refusal): void;
  /** Stops every script and drops every connection. It is safe to call twice. */
  close(): Promise<void>;
}
