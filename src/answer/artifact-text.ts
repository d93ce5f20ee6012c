import { isPhrase, meetAsLines, meetAsTokens, meetInsideLine, splitsWord } from "./tokens.js";

/** An artifact, as far as joining its text to the others' goes. */
export interface Section {
  text: string;
  name: string | undefined;
  /** How many parts its text came in. */
  chunks: number;
  /** The agent said that no more of it comes. */
  isClosed: boolean;
  isPartial: boolean;
}

/** Joins artifacts with a newline, except those that are each a token, and one that repeats the streamed text. */
export class ArtifactText {
  #last: Section | undefined;
  /** The text before `#last` in its run of tokens. */
  #run = "";

  /** True while each artifact is a token. */
  get hasTokens(): boolean {
    return this.#run !== "";
  }

  /** Moves on to this artifact, and gives what it adds. `next` is the one after it, where that has come. */
  add(section: Section, next: Section | undefined): [gap: string, text: string] {
    const { text } = section;
    const last = this.#last;
    const run = this.#run + (last?.text ?? "");
    const hadTokens = this.hasTokens;
    this.#last = section;
    this.#run = "";
    if (!last) return ["", text];
    // Two files may begin alike, so one with another name repeats only if it adds nothing.
    const isOtherFile = (): boolean =>
      Boolean(last.name && section.name && last.name !== section.name && text.slice(run.length).trim());
    const wasStreamed = hadTokens || (last.chunks > 1 && !last.isClosed && !isOtherFile());
    if (wasStreamed && section.chunks === 1 && repeats(text, run)) return ["", text.slice(run.length)];
    if (!mayBeTokens(last, section) || !(hadTokens || areTokens(last, section, next))) return ["\n", text];
    this.#run = run;
    return ["", text];
  }
}

function repeats(text: string, run: string): boolean {
  return text.length >= run.length && text.startsWith(run) && isPhrase(run) && !splitsWord(text, run.length);
}

export function mayBeTokens(a: Section, b: Section): boolean {
  return a.name === b.name && a.chunks === 1 && b.chunks === 1 && !a.isClosed;
}

function areTokens(a: Section, b: Section, next: Section | undefined): boolean {
  if (a.isPartial) return true;
  if (!a.name) return !b.isClosed && meetInsideLine(a.text, b.text);
  const startsRun = next !== undefined && mayBeTokens(b, next) && meetAsTokens(b.text, next.text);
  return meetAsTokens(a.text, b.text) || (startsRun && !meetAsLines(a.text, b.text));
}
