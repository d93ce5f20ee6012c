import type { Message } from "../../generated/types.js";
import { sizeOf, sizeOfParts } from "./size.js";

/** A task's messages, as the agent sent them. */
export class History {
  messages: Message[] = [];
  /** About the memory that it takes. */
  bytes = 0;

  /** A cumulative message takes the place of the last under its id, or the memory would grow with the text's square. */
  add(message: Message, isCumulative: boolean): void {
    const outdated = isCumulative && this.messages.at(-1)?.messageId === message.messageId && this.messages.pop();
    this.messages.push(message);
    this.bytes += sizeOfMessage(message) - (outdated ? sizeOfMessage(outdated) : 0);
  }

  set(messages: Message[]): void {
    this.messages = messages;
    this.bytes = messages.reduce((sum, message) => sum + sizeOfMessage(message), 0);
  }
}

function sizeOfMessage({ messageId, parts, metadata }: Message): number {
  return 200 + messageId.length + sizeOfParts(parts) + (metadata ? sizeOf(metadata) : 0);
}
