import type { Answer } from "./answer.js";
import { ById } from "./by-id.js";
import type { ArtifactChange } from "./change.js";
import type { Content } from "./content.js";
import { GivenText } from "./given-text.js";
import { areTokens, type Section } from "./sections.js";

/** Decides when the answer's text can be given: artifacts in their order, and words until an artifact has text. */
export class LiveText {
  readonly given = new GivenText();
  #sections: Section[] = [];
  #byId = new ById<Section & { index: number }>();
  /** The index of the artifact whose text is being given. */
  #current = -1;
  /** The index of the first artifact whose text has been given. */
  #first: number | undefined;
  /** What goes before the next text of an artifact. */
  #gap = "";
  /** An artifact has changed behind text that came after it, so the rest waits for the end. */
  #isHalted = false;
  /** Words that have not been given. */
  #words = "";

  /** True if these words, or later ones, can still be given as the answer. */
  takesWords(isPartial: boolean): boolean {
    return this.#first === undefined || (isPartial && !this.#sections[this.#current]?.isClosed);
  }

  /** Words are given with `mayGive`, together with any that were kept back before. */
  addWords(text: string, mayGive: boolean): string {
    this.#words += text;
    if (!mayGive || !this.#words) return "";
    const words = this.#words;
    this.#words = "";
    return this.given.offerMessage(words, this.#first !== undefined);
  }

  /** `mayHaveText` is false for a chunk that has only files, data or the agent's working. */
  addChunk(artifact: ArtifactChange, { text, chunks }: Content, mayHaveText: boolean): string {
    const { id, name, isClosed, isPartial, replaced } = artifact;
    let section = this.#byId.get(id);
    if (!section) {
      if (!mayHaveText) return "";
      section = { index: this.#sections.length, text: "", chunks: 0, name, isClosed, isPartial };
      this.#byId.set(id, section);
      this.#sections.push(section);
    }
    const goesOn = !replaced || text.startsWith(section.text);
    const added = replaced && goesOn ? text.slice(section.text.length) : text;
    section.text = replaced ? text : section.text + text;
    section.chunks = replaced ? chunks : section.chunks + chunks;
    section.name = name;
    section.isClosed = isClosed;

    const isCurrent = section.index === this.#current;
    if (isCurrent && !goesOn && section.index === this.#first) this.given.restart();
    else if (isCurrent ? !goesOn : section.index < this.#current && (added || !goesOn)) this.#isHalted = true;
    if (this.#isHalted) return "";
    let given = isCurrent ? this.#offer(added) : "";
    while (this.#mayMoveOn()) given += this.#moveOn();
    return given;
  }

  /** The rest of the text, once the task has settled. `words` is all that was said on the way, where that is known. */
  finish({ text, artifactText }: Answer, words: string): string {
    const { given } = this;
    // A draft that was begun is given to its end, before the question or the reason for a failure.
    const draft =
      artifactText || (given.endsWithMessage && !given.isStartOf(text) && given.isStartOf(words) ? words : "");
    return (draft === text ? "" : given.finish(draft)) + given.finish(text);
  }

  /** More of an open artifact may come at any time, so the next waits for it, unless each is a token. */
  #mayMoveOn(): boolean {
    const next = this.#sections[this.#current + 1];
    const current = next && this.#sections[this.#current];
    if (!next || !current || current.isClosed) return next !== undefined;
    // Until another follows it, the next may be the first chunk of an artifact that grows.
    return areTokens(current, next) && !next.isClosed && this.#current + 2 < this.#sections.length;
  }

  #moveOn(): string {
    if (this.#first !== undefined && this.#sections[this.#current]?.isClosed) this.#gap = "\n";
    return this.#offer(this.#sections[++this.#current]?.text ?? "");
  }

  #offer(text: string): string {
    if (!text) return "";
    if (this.#first === undefined) this.given.restart();
    this.#first ??= this.#current;
    this.#words = "";
    const gap = this.#gap;
    this.#gap = "";
    return this.given.offer(gap + text);
  }
}
