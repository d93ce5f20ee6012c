/** The text of one artifact, with what decides how it joins the others. */
export interface Section {
  text: string;
  name: string | undefined;
  /** How many parts its text came in. */
  chunks: number;
  /** The agent said that no more of it comes. */
  isClosed: boolean;
  /** The agent marked it as tokens. */
  isPartial: boolean;
}

/** True for two artifacts that are each one token of the same text. */
export function areTokens(first: Section, second: Section): boolean {
  return (
    Boolean(first.name) && first.name === second.name && first.chunks <= 1 && second.chunks <= 1 && !first.isClosed
  );
}

/** The text of several artifacts. `hasRepeat` is true if one of them took the place of pieces that came before it. */
export function joinSections(sections: readonly Section[]): { text: string; hasRepeat: boolean } {
  // Each of these is a line of the answer: one artifact, or a run of tokens.
  const lines: Section[] = [];
  let hasRepeat = false;
  for (const [index, section] of sections.entries()) {
    const previous = sections[index - 1];
    const last = lines.at(-1);
    if (last && previous && areTokens(previous, section) && !(section.isClosed && section.text === last.text)) {
      lines[lines.length - 1] = { ...section, text: last.text + section.text, chunks: last.chunks + 1 };
      continue;
    }
    hasRepeat = lines.splice(firstRepeatedBy(section, lines), lines.length, section).length > 0 || hasRepeat;
  }
  return { text: lines.map(({ text }) => text).join("\n"), hasRepeat };
}

/** The index of the first of the last few lines whose text `whole` gives again, or their count if it repeats none. */
function firstRepeatedBy(whole: Section, lines: readonly Section[]): number {
  let first = lines.length;
  let [text, chunks] = ["", 0];
  for (let index = lines.length - 1; whole.chunks === 1 && !whole.isPartial; index--) {
    const line = lines[index];
    if (!line || line.isClosed || line.text.length + text.length > whole.text.length) break;
    text = line.text + text;
    // One chunk that is marked as a token shows streaming as well as two that are not.
    chunks += line.isPartial ? 2 : line.chunks;
    if (!whole.text.startsWith(line.text)) continue;
    if (chunks > 1 ? whole.text.startsWith(text) : whole.isClosed && whole.text === text) first = index;
  }
  return first;
}
