import type { AgentCard } from "../../../generated/types.js";
import type { Protocol } from "../../core/protocol.js";
import type { MockOptions, RecordedRequest, Refusal } from "../options.js";
import type { Script } from "../script.js";
import type { Log } from "./log.js";
import type { TaskStore } from "./store.js";

/** All that one mock agent knows. */
export interface Mock {
  script: Script;
  options: MockOptions;
  protocol: Protocol;
  url: string;
  card: AgentCard;
  store: TaskStore;
  requests: Log<RecordedRequest>;
  /** What `refuseNext` was given and no call has met yet, oldest first. */
  refusals: Refusal[];
  closing: AbortSignal;
}

/** The way back to one caller, on either binding. */
export interface Reply {
  /** The whole answer. */
  result(value: object): void;
  /** An HTTP error that names no error of the protocol. */
  httpError(refusal: Refusal, message: string): void;
  /** One event of a stream, which `end` closes. */
  event(value: object): void;
  end(): void;
  /** Drops the connection once what was written has left. */
  cut(): void;
  /** Calls back when the answer is over or the caller has gone. */
  onClose(listener: () => void): void;
}

export interface Exchange {
  mock: Mock;
  headers: Record<string, string>;
  /** The base URL as the caller wrote it, which differs behind a mapped port. */
  calledUrl: string;
  reply: Reply;
}
