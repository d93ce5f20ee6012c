import type { Span } from "@opentelemetry/api";
import { protocol } from "../../generated/protocol.js";
import { onAbort } from "../core/abort.js";
import { isObject, type JsonObject } from "../core/json.js";
import type { Call } from "../core/transport.js";
import { readEnum } from "../payload/scalars.js";
import { blame, setIds } from "./attributes.js";

/** The span of one call. It takes ids and states from payloads that are not yet checked, and nothing else. */
export class CallSpan {
  #span: Span;
  #call: Call;
  #isOpen: boolean;
  #taskId: unknown;
  #contextId: unknown;
  #state: unknown;
  #events = 0;
  #stopListening: (() => void) | undefined;

  constructor(span: Span, call: Call) {
    this.#span = span;
    this.#call = call;
    this.#isOpen = span.isRecording();
    if (!this.#isOpen) return;
    const request: JsonObject = { ...call.request };
    const about = isObject(request.message) ? request.message : request;
    this.#taskId = about.taskId || about.id;
    this.#contextId = about.contextId;
    setIds(span, { "a2a.message.id": about.messageId });
    // A stream that is aborted while nobody reads it has no other way to end its span.
    this.#stopListening = onAbort(call.signal, this.fail);
  }

  /** Gives the payload back. */
  note = (payload: unknown): unknown => {
    if (!this.#isOpen || !isObject(payload)) return payload;
    this.#events++;
    const { task, message, statusUpdate, artifactUpdate, status_update, artifact_update } = payload;
    const wrapped = task ?? message ?? statusUpdate ?? artifactUpdate ?? status_update ?? artifact_update;
    const about = isObject(wrapped) ? wrapped : payload;
    const { status } = about;
    this.#taskId = about.taskId || about.task_id || (status && about.id) || this.#taskId;
    this.#contextId = about.contextId || about.context_id || this.#contextId;
    if (isObject(status)) this.#state = status.state;
    return payload;
  };

  /** The agent has answered in full, but the client may yet refuse what it said. */
  finish = (): void => {
    if (!this.#isOpen) return;
    const at = performance.now();
    const conclude = (reason: unknown): void => {
      if (reason !== undefined) this.#blame(reason, true);
      else if (this.#isOpen) this.#span.setAttribute("rpc.status_code", "OK");
      this.#end(at);
    };
    if (this.#call.onEnd) this.#call.onEnd(conclude);
    else conclude(this.#call.signal?.reason);
  };

  /** Gives the error back. */
  fail = (error: unknown): unknown => {
    this.#blame(error, this.#call.signal?.aborted === true);
    this.#end();
    return error;
  };

  #blame(error: unknown, isAbort: boolean): void {
    const type = this.#isOpen && blame(this.#span, error, isAbort);
    if (type) this.#span.setAttribute("rpc.status_code", type);
  }

  #end(at?: number): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#stopListening?.();
    const state = readEnum(protocol.enums.TaskState ?? {}, this.#state);
    setIds(this.#span, { "a2a.task.id": this.#taskId, "a2a.context.id": this.#contextId, "a2a.task.state": state });
    if (this.#call.method.stream) this.#span.setAttribute("a2a.stream.events", this.#events);
    this.#span.end(at);
  }
}
