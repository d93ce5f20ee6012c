/** The text of one message. It is never empty. */
export interface Piece {
  text: string;
  /** Empty where the agent gave none. */
  id: string;
  /** The agent marked it as a token. */
  isPartial: boolean;
  /** It is only the new ending of the latest message, which the agent has written again in a longer form. */
  isEnding: boolean;
}

/** Joins the messages of a turn into one text, in constant time for each character. */
export class Words {
  /** The text that no later message can change. */
  certain = "";
  /** Messages that each began with the one before. They are tokens, unless they go on to prove cumulative. */
  undecided = "";
  /** The structure of the messages shows that they are tokens, and not progress lines. */
  areTokens: boolean;
  /** The latest message gave all the text so far, and not only its end. */
  isCumulative = false;
  /** The latest message only repeated the tokens before it. */
  isRepeat = false;
  #hasLeadingSpace = false;
  #last: Piece | undefined;
  #wasFirstOfId = false;
  /** The tokens that a repeat would give again, and how many they are. */
  #run = "";
  #runCount = 0;
  /** Which messages may go on with a chain in which each begins with the one before. */
  #chain: "any" | "same id" | "none" = "none";
  #firstLength = 0;
  #growths = 0;

  constructor(areTokens: boolean) {
    this.areTokens = areTokens;
  }

  get text(): string {
    return this.certain + this.undecided;
  }

  /** The latest message gave all the text so far, or else looks as if it did. */
  get mayBeCumulative(): boolean {
    return this.isCumulative || (this.undecided !== "" && this.#growths > 0);
  }

  /** They can be given as they come. A leading space is a clue to that, but never to what `text` is. */
  get areLive(): boolean {
    return this.areTokens || this.#hasLeadingSpace;
  }

  /** Takes the next message, and gives what that adds to `certain`. */
  add(piece: Piece): string {
    const { text, id, isPartial } = piece;
    if (piece.isEnding) return this.#extend(piece);
    const last = this.#last;
    const sharesId = id !== "" && id === last?.id;
    if (last && (sharesId ? this.#wasFirstOfId && this.#chain !== "any" : isPartial && !last.isPartial))
      [this.#run, this.#runCount] = sharesId ? [last.text, 1] : ["", 0];
    this.#last = piece;
    this.#wasFirstOfId = !sharesId;
    // The very same message again may be a progress line that is sent to keep the stream alive.
    this.areTokens ||= isPartial || (sharesId && text !== last?.text);
    this.#hasLeadingSpace ||= /^ \S/.test(text);

    const mayChain = !isPartial && (this.#chain === "any" || (this.#chain === "same id" && sharesId));
    const isInChain = last !== undefined && mayChain && text.startsWith(last.text);
    if (isInChain && text.length > last.text.length) this.#growths++;
    if (isInChain && this.#growths >= 2) {
      const known = this.isCumulative ? last.text.length : this.#firstLength;
      this.isCumulative = this.areTokens = true;
      [this.undecided, this.#run, this.#runCount] = ["", "", 0];
      return this.#settle(text.slice(known));
    }

    const isStart = !last || this.isCumulative || this.isRepeat;
    this.isCumulative = false;
    this.isRepeat = !isPartial && (this.#runCount > 1 || last?.isPartial === true) && text === this.#run;
    if (this.isRepeat) {
      [this.#run, this.#runCount, this.#chain] = ["", 0, "none"];
      return this.#settle("");
    }
    this.#run += text;
    this.#runCount++;
    if (isInChain) {
      this.undecided += text;
      return "";
    }
    this.#chain = isStart ? "any" : sharesId ? "none" : "same id";
    this.#firstLength = text.length;
    this.#growths = 0;
    return this.#settle(text);
  }

  /** Takes a piece that stands alone, and so begins a line, unless it gives the latest tokens again. */
  addLine(text: string): string {
    const isAgain = this.#run !== "" && text.startsWith(this.#run);
    const added = isAgain ? text.slice(this.#run.length) : this.text ? `\n${text}` : text;
    [this.#run, this.#runCount, this.#chain] = [text, 1, "none"];
    this.#last = { text, id: "", isPartial: false, isEnding: false };
    this.#wasFirstOfId = false;
    return this.#settle(added);
  }

  #extend(ending: Piece): string {
    const start = this.#last?.id === ending.id ? this.#last.text : "";
    this.#last = { ...ending, text: start + ending.text };
    this.#run += ending.text;
    this.areTokens = true;
    this.isRepeat = false;
    return this.#settle(ending.text);
  }

  #settle(text: string): string {
    const added = this.undecided + text;
    this.undecided = "";
    this.certain += added;
    return added;
  }
}
