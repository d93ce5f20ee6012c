import type { Message } from "../../generated/types.js";
import { outdates } from "./compare.js";
import { sizeOf } from "./size.js";

/** A task's messages, as the agent sent them. */
export class History {
  messages: Message[] = [];
  /** About the memory that it takes. */
  bytes = 0;

  add(message: Message): void {
    const last = this.messages.at(-1);
    if (last?.messageId === message.messageId && outdates(message.parts, last.parts))
      this.bytes -= sizeOf(this.messages.pop());
    this.messages.push(message);
    this.bytes += sizeOf(message);
  }

  set(messages: Message[]): void {
    this.messages = messages;
    this.bytes = sizeOf(messages);
  }
}
