import { model } from "../../../generated/v03/model.js";
import { isObject } from "../../core/json.js";
import { StreamLinter } from "../../validate/rules/stream.js";
import { readEvent, type StreamEvent } from "../../validate/rules/stream-event.js";
import type { Checked } from "./checker.js";
import type { Report } from "./finding.js";
import { streamOptionsOf } from "./stream.js";

/** 0.3 sends these bare, where 1.0 wraps each in a `StreamResponse`. */
const OLD_EVENTS: readonly unknown[] = model.unions.StreamResponse.members;

/** Past either of these, the oldest stream is taken to have ended, so that memory stays flat. */
const MOST_OPEN = 1000;
const MOST_CHARACTERS = 2 ** 23;

interface Entry {
  /** A lone event, which is not yet known to begin a stream. */
  lone?: { event: StreamEvent; report: Report } | undefined;
  stream?: StreamLinter | undefined;
  /** Of its longest piece, which it may still hold. */
  characters: number;
}

/**
 * Finds the streams among the payloads of JSON Lines or a list, which may as well be a log of many calls or unrelated
 * samples. Events are a stream if they answer a streaming request, or are about one task and include an update.
 */
export class LoggedStreams {
  /** By JSON-RPC id for a stream whose request was seen, and otherwise by that id and the task's. */
  readonly #open = new Map<string, Entry>();
  #latest: Entry | undefined;
  #characters = 0;

  add(value: unknown, { type, version, call, isRequest }: Checked, report: Report, characters: number): void {
    if (!isObject(value)) return;
    const isEvent = type === "StreamResponse" || type === "error" || (version === "0.3" && OLD_EVENTS.includes(type));
    if (isRequest) {
      const key = keyOf(value.id);
      this.#close(key);
      if (!call?.method.stream) return;
      const options = { ...streamOptionsOf(call.method, value.params), version: call.version };
      this.#keep(key, { stream: new StreamLinter(options, report), characters: 0 }, characters);
    } else if (call ? call.method.stream : isEvent) {
      this.#addEvent(readEvent(value), report, characters);
    }
  }

  end(): void {
    for (const key of this.#open.keys()) this.#close(key);
  }

  #addEvent(event: StreamEvent, report: Report, characters: number): void {
    const key = keyOf(event.responseId, event.taskId);
    const known = this.#open.get(keyOf(event.responseId)) ?? this.#open.get(key) ?? this.#continued(event);
    const entry = known ?? { characters: 0 };
    const first = entry.lone;
    if (first && (isUpdate(first.event) || isUpdate(event))) {
      // Bare updates without a Task may be a webhook's, which need none.
      const mayBePushed = isUpdate(first.event) && event.responseId === undefined;
      entry.stream = new StreamLinter(mayBePushed ? { call: "follow-up" } : {}, first.report);
      entry.stream.add(first.event, first.report);
      entry.lone = undefined;
    }
    if (entry.stream) entry.stream.add(event, report);
    else entry.lone = { event, report };
    if (known || event.taskId) this.#keep(known ? undefined : key, entry, characters);
  }

  /** The stream that is under way takes any event of its call but a new Task, so that a changed id shows. */
  #continued({ type, responseId }: StreamEvent): Entry | undefined {
    const state = this.#latest?.stream?.state;
    const isUnderWay = state && !state.isSettled && state.first?.responseId === responseId;
    return isUnderWay && type !== "task" ? this.#latest : undefined;
  }

  #keep(key: string | undefined, entry: Entry, characters: number): void {
    if (key !== undefined) this.#open.set(key, entry);
    this.#latest = entry;
    this.#characters += Math.max(0, characters - entry.characters);
    entry.characters = Math.max(entry.characters, characters);
    while (this.#open.size > MOST_OPEN || (this.#characters > MOST_CHARACTERS && this.#open.size > 1)) {
      const [oldest = ""] = this.#open.keys();
      this.#close(oldest);
    }
  }

  #close(key: string): void {
    const entry = this.#open.get(key);
    if (!entry) return;
    this.#open.delete(key);
    this.#characters -= entry.characters;
    if (entry === this.#latest) this.#latest = undefined;
    // A log may hold requests alone.
    if (entry.stream?.state.count) entry.stream.end();
  }
}

function keyOf(responseId: unknown, taskId = ""): string {
  return `${typeof responseId === "object" ? "" : responseId} ${taskId}`;
}

function isUpdate({ type }: StreamEvent): boolean {
  return type === "statusUpdate" || type === "artifactUpdate";
}
