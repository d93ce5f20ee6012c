import { type Fingerprint, GrowingFingerprint, hasFingerprint } from "./fingerprint.js";

/**
 * What `textStream` has given since it last began a new line. It is offered a text piece by piece, from that text's
 * start, and gives only what is not a repeat.
 */
export class GivenText {
  #line = "";
  #print = new GrowingFingerprint();
  /** The end of the line that the text on offer has not yet reached. */
  #ahead = "";
  /** The first half of a character, which waits for the second. */
  #half = "";
  /** Stands for a line that another process gave. Until it is matched, `#line` only gathers the text on offer. */
  #elsewhere: Fingerprint | undefined;
  /** The length of the line's last piece, where that was a message. */
  #lastMessage: number | undefined;

  get fingerprint(): Fingerprint {
    return this.#elsewhere ?? this.#print.value;
  }

  get endsWithMessage(): boolean {
    return this.#lastMessage !== undefined;
  }

  isStartOf(text: string): boolean {
    return text.startsWith(this.#line);
  }

  /** Goes on from the line that another process gave, once the text up to there has been offered again. */
  goOnFrom(given: Fingerprint): void {
    const [line, length] = [this.#line, given[0]];
    const hasLead = !hasFingerprint(line.slice(0, length), given) && hasFingerprint(line.slice(-length), given);
    if (hasLead || hasFingerprint(line, given)) return;
    this.#line = line.slice(0, line.length - this.#ahead.length);
    this.#ahead = "";
    this.#elsewhere = given;
  }

  /** The next piece is the start of a text. */
  restart(): void {
    if (this.#elsewhere) this.#line = "";
    this.#ahead = this.#line;
    this.#half = "";
  }

  offer(piece: string): string {
    const text = this.#half + piece;
    const last = text.charCodeAt(text.length - 1);
    this.#half = last >= 0xd800 && last <= 0xdbff ? text.slice(-1) : "";
    const given = this.#take(this.#half ? text.slice(0, -1) : text, false);
    if (given) this.#lastMessage = undefined;
    return given;
  }

  /** Gives a message's text after all that has been given. With `isAhead`, the text on offer may yet repeat it. */
  offerMessage(piece: string, isAhead: boolean): string {
    const ahead = this.#ahead;
    this.#ahead = "";
    const given = this.offer(piece);
    if (isAhead) this.#ahead = ahead + given;
    this.#lastMessage = piece.length;
    return given;
  }

  /** Gives what the line lacks of a text that is whole. */
  finish(text: string): string {
    this.restart();
    return text && this.#take(text, true);
  }

  #take(text: string, isWhole: boolean): string {
    const ahead = this.#ahead;
    if (this.#elsewhere) return this.#match(this.#line + text, this.#elsewhere, isWhole);
    if (ahead === "" || text.startsWith(ahead)) {
      const added = text.slice(ahead.length);
      this.#ahead = "";
      this.#line += added;
      this.#print.add(added);
      return added;
    }
    if (!isWhole && ahead.startsWith(text)) {
      this.#ahead = ahead.slice(text.length);
      return "";
    }
    const line = this.#line;
    const other = line.slice(0, line.length - ahead.length) + text;
    // Progress lines may have come before the tokens that the text repeats. One message can match its start by chance.
    const shared = this.#lastMessage === undefined ? 0 : overlap(line, other);
    const isRepeat = shared === other.length || shared > (this.#lastMessage ?? 0);
    this.#begin(other);
    return line.trim() === other.trim() ? "" : isRepeat ? other.slice(shared) : `\n${other}`;
  }

  #match(text: string, given: Fingerprint, isWhole: boolean): string {
    this.#line = text;
    if (text.length < given[0] && !isWhole) return "";
    this.#elsewhere = undefined;
    this.#begin(text);
    return hasFingerprint(text.slice(0, given[0]), given) ? text.slice(given[0]) : `\n${text}`;
  }

  #begin(line: string): void {
    this.#line = line;
    this.#print = new GrowingFingerprint().add(line);
    this.#ahead = "";
    this.#lastMessage = undefined;
  }
}

/** The length of the longest end of `before` that `after` begins with, by Knuth, Morris and Pratt's linear search. */
function overlap(before: string, after: string): number {
  const size = Math.min(before.length, after.length);
  const fallbacks = new Uint32Array(size + 1);
  const advance = (from: number, letter: string | undefined): number => {
    let length = from;
    while (length > 0 && after[length] !== letter) length = fallbacks[length] ?? 0;
    return after[length] === letter ? length + 1 : 0;
  };
  for (let at = 1; at < size; at++) fallbacks[at + 1] = advance(fallbacks[at] ?? 0, after[at]);
  let length = 0;
  for (let at = before.length - size; at < before.length; at++) length = advance(length, before[at]);
  return length;
}
