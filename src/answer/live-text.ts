import type { Answer } from "./answer.js";
import { ArtifactText, mayBeTokens, type Section } from "./artifact-text.js";
import type { Change } from "./change.js";
import type { Content } from "./content.js";
import { type Fingerprint, GrowingFingerprint, startMatching } from "./fingerprint.js";
import { untold } from "./repeats.js";
import { isSentence } from "./tokens.js";

/** How much of the answer's text has been given. */
export interface TextPosition {
  /** The characters given of each artifact that has been reached. */
  artifacts: [id: string, length: number][];
  /** The artifact that was given last. */
  lastId: string | null;
  /** The agent's words that were given since then. */
  words: Fingerprint;
}

interface Waiting extends Section {
  id: string;
  /** The end of `text` that has not been given. */
  rest: string;
  /** What goes before its first text. Undefined until it has been reached. */
  gap: string | undefined;
}

/** An artifact that others have overtaken by this many chunks is taken to be finished. */
const OVERTAKEN = 16;

/**
 * The answer's text as it comes: artifacts in their order, each held back until the one before is finished, and words
 * that were streamed ahead of an artifact only once.
 */
export class LiveText {
  #joiner = new ArtifactText();
  #sections: Waiting[] = [];
  #byId = new Map<string, Waiting>();
  /** The artifact whose text is being given. */
  #current = -1;
  #overtaken = 0;
  #last: Waiting | undefined;
  #hasGiven = false;
  /** Words not yet given. */
  #words = "";
  /** Words given since the last artifact text. An artifact may repeat them. */
  #spoken = "";
  #spokenPrint = new GrowingFingerprint();
  /** Stands for `#spoken` where another process gave it. */
  #spokenElsewhere: Fingerprint | undefined;

  get position(): TextPosition {
    return {
      artifacts: this.#sections
        .slice(0, this.#current + 1)
        .map(({ id, text, rest }) => [id, text.length - rest.length]),
      lastId: this.#last?.id ?? null,
      words: this.#spokenElsewhere ?? this.#spokenPrint.value,
    };
  }

  /** True if the text that was given last is words, and not an artifact's. */
  get isAmongWords(): boolean {
    return this.#spoken !== "" || this.#spokenElsewhere !== undefined;
  }

  /** Goes on from a position, once the text up to it has been added again. */
  moveTo({ artifacts, lastId, words }: TextPosition): void {
    const reached = artifacts.map(([id, length]) => {
      const section = this.#sectionFor(id);
      section.rest = section.text.slice(length);
      return section;
    });
    this.#sections = [...new Set([...reached, ...this.#sections])];
    for (const [index, section] of reached.entries()) {
      const [gap] = this.#joiner.add(section, reached[index + 1]);
      section.gap = index > 0 && section.rest === section.text && section.text ? gap : "\n";
    }
    this.#current = reached.length - 1;
    this.#last = lastId === null ? undefined : this.#byId.get(lastId);
    this.#spokenElsewhere = words[0] > 0 ? words : undefined;
    this.#hasGiven = lastId !== null || words[0] > 0;
  }

  /** Words count only until an artifact has text, unless the agent marks them as tokens. False if these do not. */
  addWords(text: string, isPartial: boolean): boolean {
    const counts = isPartial || !(this.#last || this.#sections[0]?.text);
    if (counts) this.#words += text;
    return counts;
  }

  addChunk({ artifact, replaced, parts }: Change, { text, chunks }: Content): Waiting | undefined {
    if (!artifact) return undefined;
    const mayHaveText = text !== "" || parts.every((part) => part.text === "");
    const section = mayHaveText ? this.#sectionFor(artifact.id) : this.#byId.get(artifact.id);
    if (!section) return undefined;
    section.name = artifact.name;
    section.isClosed = artifact.isClosed;
    section.isPartial = artifact.isPartial;
    if (replaced) {
      const given = section.text.slice(0, section.text.length - section.rest.length);
      const goesOn = text.startsWith(given) || given.trimEnd() === text;
      if (!goesOn) section.gap = "\n";
      Object.assign(section, { text, chunks, rest: goesOn ? text.slice(given.length) : text });
    } else {
      section.text += text;
      section.rest += text;
      section.chunks += chunks;
    }
    this.#overtaken = section.gap === undefined ? this.#overtaken + 1 : 0;
    if (text) this.#words = "";
    return section;
  }

  /** The text that can be given now. `changed` is the artifact that has just changed. */
  give(changed: Waiting | undefined): string {
    let text = changed?.gap === undefined ? "" : this.#giveArtifact(changed, false);
    while (this.#current + 1 < this.#sections.length && this.#mayMoveOn()) text += this.#moveOn();
    return this.#words ? text + this.#giveWords() : text;
  }

  /** The rest of the text, once the task has settled. */
  finish({ text, source }: Answer): string {
    let rest = "";
    while (this.#current + 1 < this.#sections.length) rest += this.#moveOn();
    for (const section of this.#sections) rest += this.#giveArtifact(section, true);
    if (source === "artifacts" || text === "") return rest;
    if (source === "status" && this.#words) rest += this.#giveWords();
    return rest + (this.isAmongWords ? this.#afterSpoken(text) : untold(this.#last?.text ?? "", text));
  }

  #sectionFor(id: string): Waiting {
    let section = this.#byId.get(id);
    if (!section) {
      section = {
        id,
        text: "",
        rest: "",
        chunks: 0,
        gap: undefined,
        name: undefined,
        isClosed: false,
        isPartial: false,
      };
      this.#byId.set(id, section);
      this.#sections.push(section);
    }
    return section;
  }

  #mayMoveOn(): boolean {
    const [current, next, after] = this.#around();
    if (!next || (next.text === "" && !next.isClosed && this.#overtaken < OVERTAKEN)) return false;
    if (!current || current.isClosed || this.#overtaken >= OVERTAKEN) return true;
    if (!mayBeTokens(current, next) || !current.name) return current.chunks === 1 && isSentence(current.text);
    return this.#joiner.hasTokens || after !== undefined;
  }

  #around(): (Waiting | undefined)[] {
    return [this.#sections[this.#current], this.#sections[this.#current + 1], this.#sections[this.#current + 2]];
  }

  #moveOn(): string {
    const [current, next, after] = this.#around();
    const ending = current ? this.#giveArtifact(current, true) : "";
    this.#current++;
    if (!next) return ending;
    [next.gap, next.rest] = next.text ? this.#joiner.add(next, after) : ["\n", ""];
    if (!after && !this.#joiner.hasTokens) this.#overtaken = 0;
    return ending + this.#giveArtifact(next, false);
  }

  #giveArtifact(section: Waiting, isAll: boolean): string {
    const { rest } = section;
    if (rest === "" || (!isAll && !section.isClosed && this.#mayRepeatSpoken(rest))) return "";
    const text = isAll ? rest : wholeCharacters(rest);
    if (text === "") return "";
    const isStart = rest.length === section.text.length;
    const gap = !this.#hasGiven
      ? ""
      : isStart
        ? (section.gap ?? "")
        : section === this.#last || section.gap === ""
          ? ""
          : "\n";
    const given = this.isAmongWords ? this.#afterSpoken(text) : gap + text;
    section.rest = rest.slice(text.length);
    section.gap = "\n";
    this.#last = section;
    this.#hasGiven = true;
    return given;
  }

  #mayRepeatSpoken(text: string): boolean {
    if (this.#spokenElsewhere) return text.length < this.#spokenElsewhere[0];
    return text.length < this.#spoken.length && (text.length > 64 || this.#spoken.includes(text));
  }

  /** What `text` adds to the words that were given. */
  #afterSpoken(text: string): string {
    const elsewhere = this.#spokenElsewhere;
    const isRepeat = elsewhere && startMatching([{ text }], elsewhere);
    const added = elsewhere ? (isRepeat ? text.slice(elsewhere[0]) : `\n${text}`) : untold(this.#spoken, text);
    this.#spoken = "";
    this.#spokenPrint = new GrowingFingerprint();
    this.#spokenElsewhere = undefined;
    return added;
  }

  #giveWords(): string {
    const current = this.#sections[this.#current];
    const ending = current ? this.#giveArtifact(current, true) : "";
    const elsewhere = this.#spokenElsewhere;
    if (elsewhere) {
      if (this.#words.length < elsewhere[0] || !startMatching([{ text: this.#words }], elsewhere)) return ending;
      this.#spokenElsewhere = undefined;
      this.#speak(elsewhere[0]);
    }
    // The line break that sets words off from earlier ones is the artifact's to decide, where one came between.
    if (this.#last && !this.#spoken && this.#words.startsWith("\n")) this.#words = this.#words.slice(1);
    return ending + this.#speak(wholeCharacters(this.#words).length);
  }

  #speak(length: number): string {
    const text = this.#words.slice(0, length);
    this.#words = this.#words.slice(length);
    this.#spoken += text;
    this.#spokenPrint.add(text);
    this.#hasGiven ||= text !== "";
    return text;
  }
}

/** The text without the first half of a character at its end. */
function wholeCharacters(text: string): string {
  const last = text.charCodeAt(text.length - 1);
  return last >= 0xd800 && last <= 0xdbff ? text.slice(0, -1) : text;
}
