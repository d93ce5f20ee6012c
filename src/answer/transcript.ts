import type { Message, Part, Struct } from "../../generated/types.js";
import { beginsWith, outdates, remainder } from "./compare.js";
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

interface Caught {
  message: Message;
  /** What is new in it. */
  parts: Part[];
  remark: Remark;
}

interface Shown {
  /** What is new in it. */
  parts: Part[];
  remark?: Remark;
  isAnother?: boolean;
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

  hear(remark: Remark, isAnother: boolean): void {
    this.add(remark);
    this.note(remark, isAnother);
  }

  /** Counts a message as heard. `isAnother` is false for a later version of the last one under its id. */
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

  /** Hears the messages of a stored history that are new or have grown. `shown` is the message of its status. */
  catchUp(said: readonly Message[], shown: Message | undefined, hasSettled: boolean): Caught[] {
    const totals = new Map<string, number>();
    for (const { messageId } of said) totals.set(messageId, (totals.get(messageId) ?? 0) + 1);
    const counts = new Map<string, number>();
    return said.flatMap((message) => {
      const { messageId } = message;
      const count = (counts.get(messageId) ?? 0) + 1;
      counts.set(messageId, count);
      const isAnother = count > (this.threads.get(messageId)?.count ?? 0);
      // An agent may store as one message what it sent as several under one id.
      const isAlone = messageId !== "" && totals.get(messageId) === 1 && messageId !== shown?.messageId;
      if (!isAnother && (!isAlone || this.hasHeard(message))) return [];
      const ending = isAnother ? undefined : this.#endingOf(message);
      if (!isAnother && !ending && !hasSettled) return [];
      const remark = { ...remarkOf(message), isWhole: !isAnother };
      this.hear(remark, isAnother);
      return { message, parts: ending ?? message.parts, remark };
    });
  }

  /** What is new in the message of a Task's status. `said` is the history before it, where that is known to be whole. */
  readStatus(message: Message, said: readonly Message[] | undefined, hasSettled: boolean): Shown {
    const heard = this.threads.get(message.messageId)?.count ?? 0;
    // Where the history has every message that we heard under its id, it is one more.
    const isNext = heard > 1 && said?.filter(({ messageId }) => messageId === message.messageId).length === heard;
    const isKnown = !isNext && this.hasHeard(message);
    // One that may have missing messages before it can be shown, but not joined to the others.
    if (!hasSettled && (isKnown || !said)) return { parts: heard > 0 ? [] : message.parts };
    const ending = isNext ? undefined : this.#endingOf(message);
    const remark = { ...remarkOf(message), isWhole: ending !== undefined };
    return { parts: isKnown ? [] : (ending ?? message.parts), remark, isAnother: !isKnown && !ending };
  }

  /** What a message adds, if it gives again all that came under its id. */
  #endingOf({ messageId, parts }: Message): Part[] | undefined {
    const thread = messageId ? this.threads.get(messageId) : undefined;
    return thread && (remainder(parts, thread.parts) ?? remainder(parts, thread.latest));
  }
}
