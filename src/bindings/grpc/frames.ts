import { constants } from "node:buffer";
import { unzipSync } from "node:zlib";
import { A2AError } from "../../core/errors.js";
import { limitExceeded } from "../../core/limits.js";
import { rootCause } from "../../http/engine.js";

/** One byte that says whether the message is compressed, and four of its length. */
const PREFIX_BYTES = 5;
const NOTHING: Buffer = Buffer.alloc(0);

/** The encodings that `Frames` can undo. */
export const ACCEPTED_ENCODINGS = "identity,deflate,gzip";

export function frame(message: Uint8Array): Buffer {
  const framed = Buffer.allocUnsafe(PREFIX_BYTES + message.length);
  framed[0] = 0;
  framed.writeUInt32BE(message.length, 1);
  framed.set(message, PREFIX_BYTES);
  return framed;
}

/** Cuts the body of a response into messages, wherever its chunks happen to end. */
export class Frames {
  unreadBytes = 0;
  #mostBytes: number;
  /** The unread bytes are `#buffer` from `#start` on, and then `#later`. */
  #buffer = NOTHING;
  #start = 0;
  #later: Buffer[] = [];
  /** The size of the next frame, as far as it is known. */
  #neededBytes = PREFIX_BYTES;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  /** False while it is certain that `next` has nothing to give. */
  get isReady(): boolean {
    return this.unreadBytes >= this.#neededBytes;
  }

  push(chunk: Buffer): void {
    this.#later.push(chunk);
    this.unreadBytes += chunk.length;
  }

  /** The next message, if all of it has arrived. One that is too large is refused by its length alone. */
  next(): Buffer | undefined {
    if (!this.#gather()) return undefined;
    const length = this.#buffer.readUInt32BE(this.#start + 1);
    if (length > this.#mostBytes) throw this.#tooLarge();
    this.#neededBytes = PREFIX_BYTES + length;
    if (!this.#gather()) return undefined;

    const isCompressed = this.#buffer[this.#start] !== 0;
    const message = this.#buffer.subarray(this.#start + PREFIX_BYTES, this.#start + this.#neededBytes);
    this.#start += this.#neededBytes;
    this.unreadBytes -= this.#neededBytes;
    this.#neededBytes = PREFIX_BYTES;
    // A large message would otherwise be kept until the next one, or until a full garbage collection.
    if (this.#start === this.#buffer.length) [this.#buffer, this.#start] = [NOTHING, 0];
    return isCompressed ? this.#decompress(message) : message;
  }

  /** Brings the needed bytes into `#buffer`, if they have arrived. */
  #gather(): boolean {
    if (!this.isReady) return false;
    const inBuffer = this.#buffer.length - this.#start;
    if (inBuffer >= this.#neededBytes) return true;
    const pieces = inBuffer > 0 ? [this.#buffer.subarray(this.#start), ...this.#later] : this.#later;
    this.#buffer = (pieces.length === 1 && pieces[0]) || Buffer.concat(pieces, this.unreadBytes);
    this.#start = 0;
    this.#later = [];
    return true;
  }

  #decompress(message: Buffer): Buffer {
    try {
      return unzipSync(message, { maxOutputLength: Math.min(this.#mostBytes, constants.MAX_LENGTH) });
    } catch (cause) {
      if (rootCause(cause).code === "ERR_BUFFER_TOO_LARGE") throw this.#tooLarge();
      throw new A2AError("INVALID_RESPONSE", "The agent's reply is neither valid gzip nor deflate.", { cause });
    }
  }

  #tooLarge(): A2AError {
    return limitExceeded("The agent's reply", "responseBytes", this.#mostBytes);
  }
}
