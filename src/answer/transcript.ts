import type { Message, Part, Struct } from "../../generated/types.js";
import { beginsWith, remainder } from "./compare.js";
import { isPartial, isScratch, type Role, roleIn } from "./markers.js";
import { sizeOf } from "./size.js";

/** Something that the agent said outside its artifacts. */
export interface Remark {
  id: string;
  parts: Part[];
  role: Role | undefined;
  isPartial: boolean;
  /** It is everything under its id so far, as a Task gives it. */
  isWhole: boolean;
}

/** The messages that have come under one id. */
export interface Thread {
  count: number;
  parts: Part[];
  latest: Part[];
}

/** `around` is the metadata of the event that brought the message. */
export function remarkOf({ messageId, parts, metadata }: Message, around?: Struct): Remark {
  return {
    id: messageId,
    parts,
    role: roleIn(metadata) ?? roleIn(around),
    isPartial: isPartial(metadata) || isPartial(around) || isScratch(parts),
    isWhole: false,
  };
}

/** What the agent has said in this turn, in order. */
export class Transcript {
  readonly remarks: Remark[] = [];
  readonly threads = new Map<string, Thread>();
  /** About the memory that it takes. */
  bytes = 0;

  add(remark: Remark): void {
    const last = this.remarks.at(-1);
    // An agent that repeats all its text in each event would otherwise fill the memory with the square of it.
    if (last?.id === remark.id && outdates(remark.parts, last.parts)) {
      this.bytes -= sizeOf(this.remarks.pop()?.parts);
      remark.isWhole = true;
    }
    this.remarks.push(remark);
    this.bytes += 64 + sizeOf(remark.parts);
  }

  /** Counts a message as heard. */
  note({ id, parts, isWhole }: Remark, isAnother: boolean): void {
    const thread = this.threads.get(id);
    if (!thread) {
      this.threads.set(id, { count: 1, parts: [...parts], latest: parts });
      return;
    }
    if (isAnother) thread.count++;
    if (isWhole) thread.parts = [...parts];
    else for (const part of parts) thread.parts.push(part);
    thread.latest = parts;
  }

  hasHeard({ messageId, parts }: Message): boolean {
    const thread = this.threads.get(messageId);
    return thread !== undefined && (beginsWith(thread.latest, parts) || beginsWith(thread.parts, parts));
  }

  /** What a message adds, if it gives again all that came under its id. */
  endingOf({ messageId, parts }: Message): Part[] | undefined {
    const thread = messageId ? this.threads.get(messageId) : undefined;
    return thread && (remainder(parts, thread.parts) ?? remainder(parts, thread.latest));
  }
}

/** True for a longer version of a text that is too long to be a token. */
export function outdates(parts: readonly Part[], earlier: readonly Part[]): boolean {
  return (earlier[0]?.text?.length ?? 0) >= 200 && Boolean(remainder(parts, earlier)?.length);
}

export function countById(messages: readonly Message[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { messageId } of messages) counts.set(messageId, (counts.get(messageId) ?? 0) + 1);
  return counts;
}
