import { untold } from "./repeats.js";
import {
  isLine,
  isPhrase,
  mayBeLines,
  meetAsLines,
  meetAsTokens,
  meetInsideLine,
  meetUnspaced,
  trailsOff,
} from "./tokens.js";

/** The text of one message or chunk. It is never empty. */
export interface Piece {
  text: string;
  /** Empty where the agent gave none. */
  id: string;
  /** The agent marked it as a token. */
  isPartial: boolean;
  /** It is everything under its id so far, as a Task gives it. */
  isWhole: boolean;
}

/**
 * What to do with a piece that nothing shows to be a token. It may be a progress line, so it is held until the end,
 * and dropped if tokens follow it. Where nothing is progress it is kept, and in reasoning it is given at once.
 */
export type Lines = "drop" | "keep" | "give";

/** Joins what an agent says in pieces: tokens with nothing, lines with a newline, and a repeat by its new ending. */
export class Words {
  #lines: Lines;
  #earlier = "";
  /** The tokens that are being joined. While there are some, nothing is held. */
  #run = "";
  #runLength = 0;
  /** The latest piece gave the whole run again, so only another such piece goes on with it. */
  #wasRepeated = false;
  #held: Piece[] = [];
  #last: Piece | undefined;

  constructor(lines: Lines) {
    this.#lines = lines;
  }

  /** Everything but the pieces that are held. */
  get text(): string {
    return this.#earlier + this.#run;
  }

  get isLive(): boolean {
    return this.#run !== "";
  }

  /** Takes a piece, and gives the text that is now known to come next. */
  add(piece: Piece): string {
    const next = this.#run ? this.#extend(piece) : this.#hold(piece);
    this.#last = piece;
    return next;
  }

  /** The piece's text, without what it repeats. */
  newIn(piece: Piece): string {
    return this.#isRepeat(piece) ? piece.text.slice(this.#latest.length) : piece.text;
  }

  /** True for a final status message that is one more token, and not an answer of its own. */
  isLastToken(piece: Piece): boolean {
    const last = this.#last;
    if (!last || this.#wasRepeated || piece.text.startsWith(this.#latest)) return false;
    if (!this.#run) return sharesId(last, piece) && meetInsideLine("", piece.text);
    const isOwnSentence = isPhrase(piece.text) && (this.#run.includes(piece.text) || /^\p{Lu}/u.test(piece.text));
    return !isOwnSentence && (sharesId(last, piece) || meetAsTokens(last.text, piece.text));
  }

  /** True for a final status message that only shows the latest token again. */
  endsWith({ id, text }: Piece): boolean {
    return this.#run !== "" && id === this.#last?.id && text === this.#last.text;
  }

  /** All of it, once no more will come. */
  finish(): string {
    // A line that trails off, with more after it, was progress.
    const last = this.#held.at(-1);
    const lines = this.#held.filter((line) => this.#lines !== "drop" || line === last || !trailsOff(line.text));
    if (last) this.#begin(joinLines(lines), 1);
    return this.text;
  }

  get #latest(): string {
    return this.#run || (this.#held.at(-1)?.text ?? "");
  }

  #isRepeat({ text, isPartial, isWhole }: Piece): boolean {
    const latest = this.#latest;
    if (text.length < latest.length || latest.length === 0 || !text.startsWith(latest)) return false;
    if (isWhole || (this.#last?.isPartial && !isPartial)) return true;
    if (text.length === latest.length && this.#runLength < 2 && !this.#wasRepeated) return !isPartial && isLine(text);
    // A short token may begin with the one before it by chance.
    return this.#wasRepeated || this.#runLength > 2 || (isPhrase(text) && latest.trim() !== "");
  }

  #extend(piece: Piece): string {
    const { text } = piece;
    const last = this.#last ?? piece;
    if (this.#isRepeat(piece)) return this.#rewrite(text, text.slice(this.#run.length));
    if (piece.isWhole && isPhrase(text) && last.text.endsWith(text) && !sharesId(last, piece)) return "";
    if (sharesId(last, piece) && (piece.isWhole || (this.#wasRepeated && !piece.isPartial)))
      return this.#rewrite(text, untold(this.#run, text));
    if (this.#wasRepeated || !(this.#runLength > 1 || areTokens(last, piece))) {
      this.#earlier += this.#run;
      this.#run = "";
      this.#runLength = 0;
      this.#wasRepeated = false;
      return this.#hold(piece);
    }
    this.#run += text;
    this.#runLength++;
    return text;
  }

  #rewrite(run: string, next: string): string {
    this.#run = run;
    this.#wasRepeated = true;
    return next;
  }

  #hold(piece: Piece): string {
    const held = this.#held;
    const last = held.at(-1);
    if (piece.isPartial || this.#lines === "give") return this.#beginAt(held.push(piece) - 1);
    if (last && piece.isWhole && sharesId(last, piece) && !grows(last, piece)) held.pop();
    else if (last?.text === piece.text && this.#isRepeat(piece)) return "";
    else if (last && grows(last, piece)) {
      const first = held.at(-2);
      const isSteady =
        first !== undefined && grows(first, last) && /[\p{L}\p{N}]/u.test(piece.text.slice(last.text.length));
      if (isSteady || (sharesId(last, piece) && this.#isRepeat(piece))) {
        held.splice(isSteady ? -2 : -1, 2, piece);
        this.#wasRepeated = true;
        return this.#beginAt(held.length - 1);
      }
    } else if (last && areTokens(last, piece)) {
      let start = held.push(piece) - 2;
      while (isInRun(held[start - 1], held[start])) start--;
      return this.#beginAt(start);
    }
    held.push(piece);
    return "";
  }

  /** The held pieces from this one on are tokens. */
  #beginAt(start: number): string {
    const tokens = this.#held.splice(start);
    const lines = this.#lines === "keep" && start > 0 ? this.#begin(joinLines(this.#held), 1) : "";
    return lines + this.#begin(tokens.map(({ text }) => text).join(""), tokens.length);
  }

  #begin(run: string, length: number): string {
    this.#earlier += this.#run;
    const gap = this.#earlier ? "\n" : "";
    this.#earlier += gap;
    this.#run = run;
    this.#runLength = length;
    this.#held = [];
    return gap + run;
  }
}

function sharesId(a: Piece, b: Piece): boolean {
  return a.id !== "" && a.id === b.id;
}

function grows(before: Piece, after: Piece): boolean {
  return after.text.length > before.text.length && after.text.startsWith(before.text);
}

/** True where the second goes on with the first. Some agents give every message one id, their progress lines too. */
function continues(before: Piece, after: Piece): boolean {
  return (sharesId(before, after) && !trailsOff(before.text)) || before.text.endsWith("\n");
}

function areTokens(before: Piece, after: Piece): boolean {
  const isOneMessage = sharesId(before, after) && continues(before, after) && !mayBeLines(before.text, after.text);
  return isOneMessage || (before.isPartial && after.isPartial) || meetAsTokens(before.text, after.text);
}

function isInRun(before: Piece | undefined, after: Piece | undefined): boolean {
  return (
    before !== undefined && after !== undefined && (continues(before, after) || !meetAsLines(before.text, after.text))
  );
}

function joinLines(lines: readonly Piece[]): string {
  let joined = "";
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    if (!next) joined += line.text;
    else if (!(grows(line, next) && (sharesId(line, next) || isPhrase(next.text) || meetInsideLine(line.text, ""))))
      joined += continues(line, next) || meetUnspaced(line.text, next.text) ? line.text : `${line.text}\n`;
  }
  return joined;
}
