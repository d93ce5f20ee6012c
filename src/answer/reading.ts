import type { Answer } from "./answer.js";
import type { Change } from "./change.js";
import { type Content, contentOf } from "./content.js";
import { fingerprintOf } from "./fingerprint.js";
import { LiveText } from "./live-text.js";
import { GrowingMark, type Mark } from "./mark.js";
import { roleOf } from "./markers.js";
import { joinSections, type Section } from "./sections.js";
import type { Remark } from "./transcript.js";
import type { Update } from "./update.js";
import { Words } from "./words.js";

/** One reader's way through a task's changes. It turns them into text or updates, and knows how far it has come. */
export class Reading {
  #live = new LiveText();
  #mark = new GrowingMark();
  #words: Words;
  #reasoning = new Words(true);
  /** The artifact that reasoning came in last, and whether that was marked as tokens. */
  #thinker: { id: string; isPartial: boolean } | undefined;
  #isInDoubt = false;
  #isFinished = false;

  constructor(statusTokens: boolean) {
    this.#words = new Words(statusTokens);
  }

  get mark(): Mark {
    return this.#mark.value(this.#live.given.fingerprint, this.#words.areLive, this.#isFinished);
  }

  /** Goes on from a mark. `past` is the changes up to it, which are replayed and not given. */
  goOnFrom(mark: Mark, past: readonly Change[]): void {
    this.#words.areTokens ||= mark.messages?.areLive === true;
    for (const change of past) this.update({ ...change, words: change.words === "late" ? "unbroken" : change.words });
    this.#live.given.goOnFrom(
      "line" in mark.text ? mark.text.line : fingerprintOf([{ text: textUpTo(past, mark.text.lengths) }]),
    );
    this.#mark.goOnFrom(mark);
    this.#isFinished = mark.isFinished;
  }

  /** Takes the next change, and gives what `textStream` gives for it. */
  text(change: Change, content: Content = change.remark ?? contentOf(change.parts, change.artifact?.role)): string {
    const { artifact, remark, parts } = change;
    this.#isFinished = false;
    if (artifact && !remark) {
      this.#mark.note(change, false);
      return this.#live.addChunk(artifact, content, content.text !== "" || parts.every(({ text }) => text === ""));
    }
    const hasWords = remark !== undefined && remark.text !== "" && !change.isClosing;
    const added = hasWords ? this.#words.add(remark) : "";
    this.#mark.note(change, hasWords && !remark.isEnding && this.#words.mayBeCumulative);
    if (change.words !== "late" && (hasWords || change.kind === "task")) this.#isInDoubt = change.words === "in doubt";
    return this.#live.takesWords(remark?.isPartial === true) ? this.#live.addWords(added, this.#isLive(change)) : "";
  }

  /** Takes the next change, and gives it as an update. */
  update(change: Change): Update {
    const { kind, event, parts, state, taskId, contextId, artifact, remark } = change;
    const content = remark ?? contentOf(parts, artifact?.role);
    const saidBefore = this.#words.certain.length;
    const answerText = this.text(change, content);
    const text = remark?.text ? this.#newIn(remark, change, saidBefore) : content.text;
    const isProgress =
      remark && change.phase === "running" && !(this.#isLive(change) && this.#live.takesWords(remark.isPartial));
    const asked =
      change.phase === "waiting" && remark ? parts.filter((part) => roleOf(part, remark.role) === "toolCall") : [];
    const update = {
      kind,
      event,
      text,
      answerText,
      progress: isProgress ? text : "",
      reasoning: content.reasoning && this.#think(content.reasoning, change),
      data: asked.at(-1)?.data ?? content.data,
      answerParts: asked.length > 0 ? [...content.others, ...asked] : content.others,
      parts,
      state,
      taskId,
      contextId,
    };
    // The fold gives each kind of change its own kind of event.
    return (
      artifact ? Object.assign(update, { artifactId: artifact.id, replaced: artifact.replaced }) : update
    ) as Update;
  }

  /** The text and reasoning that only the end of the run brings out. `words` is all that was said on the way. */
  finish(answer: Answer, words: string): Pick<Update, "answerText" | "reasoning"> {
    if (this.#isFinished) return { answerText: "", reasoning: "" };
    this.#isFinished = true;
    return { answerText: this.#live.finish(answer, words), reasoning: this.#reasoning.undecided };
  }

  #isLive({ words }: Change): boolean {
    return words !== "late" && !this.#isInDoubt && this.#words.areLive;
  }

  /** A message's text, without what it repeats. */
  #newIn({ text, isEnding }: Remark, { isClosing }: Change, saidBefore: number): string {
    const { certain, areLive, isCumulative, isRepeat } = this.#words;
    if (isClosing) return areLive && text.startsWith(certain) ? text.slice(certain.length) : text;
    if (isCumulative && !isEnding) return text.slice(text.length - (certain.length - saidBefore));
    return isRepeat ? "" : text;
  }

  /** Gives the reasoning that is new. Each artifact's begins a line, unless tokens only move on to another artifact. */
  #think(text: string, { artifact, remark, isClosing }: Change): string {
    if (remark) return isClosing ? this.#reasoning.addLine(text) : this.#reasoning.add({ ...remark, text });
    const last = this.#thinker;
    this.#thinker = artifact;
    const goesOn = !artifact?.replaced && (artifact?.id === last?.id || (artifact?.isPartial && last?.isPartial));
    return goesOn
      ? this.#reasoning.add({ text, id: "", isPartial: false, isEnding: true })
      : this.#reasoning.addLine(text);
  }
}

/** The artifacts' text, where a mark says only how much of each was given. */
function textUpTo(past: readonly Change[], lengths: readonly [id: string, length: number][]): string {
  const changes = new Map(past.map((change) => [change.artifact?.id, change]));
  const sections = lengths.flatMap(([id, length]): Section[] => {
    const { artifact, parts = [] } = changes.get(id) ?? {};
    const { text, chunks } = contentOf(parts, artifact?.role);
    // Text that is no longer there still counts, so that what has replaced it begins a new line.
    return artifact && length > 0 ? [{ ...artifact, chunks, text: text.slice(0, length) || "\0" }] : [];
  });
  return joinSections(sections).text;
}
