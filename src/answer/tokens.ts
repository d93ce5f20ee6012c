// Nothing in the protocol says whether two pieces of text are tokens or whole lines, so these rules read the text.

const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const ENDS_UNSPACED = new RegExp(`[${UNSPACED}，、]$`, "u");
/** About as long as a model's token is in a script that has no spaces. */
const UNSPACED_TOKEN = new RegExp(`^(?:[\\p{sc=Han}ー]{1,2}|(?!.*\\p{sc=Han})[${UNSPACED}]{1,4})$`, "u");
/** No line begins with a space, a combining mark, half a character or a closing punctuation mark. */
const STARTS_INSIDE = /^(?:[^\S\r\n]|\p{M}|\p{Cs}|\p{Terminal_Punctuation}(?![\p{sc=Latin}.]))/u;
const ENDS_INSIDE = /[^\S\r\n]$/;
const ENDS_SENTENCE = /[\p{Sentence_Terminal}…]$/u;
const ENDS_ELLIPSIS = /\p{L} ?(?:\.\.\.|…+)$/u;

/** Patterns that look at the end of a text would otherwise scan all of it. */
const endOf = (text: string): string => text.slice(-8);

/** More than a word, or a sentence in a script without spaces. */
export function isPhrase(text: string): boolean {
  return text.length >= 12 || /\S\s+\S/.test(text) || (text.length >= 5 && STARTS_UNSPACED.test(text));
}

/** Text that could stand alone, as a progress line does. */
export function isLine(text: string): boolean {
  return !/^\s/.test(text) && !/\s$/.test(endOf(text)) && (isPhrase(text) || ENDS_ELLIPSIS.test(endOf(text)));
}

/** True for prose that has come to a full stop. */
export function isSentence(text: string): boolean {
  const isProse = text.length >= 12 && /^\p{Lu}\p{Ll}+ \p{L}/u.test(text);
  return (isProse || (isPhrase(text) && STARTS_UNSPACED.test(text))) && /[.!?。！？]\n*$/.test(endOf(text));
}

/** True where one piece ends with a space, or the next begins as no line does. */
export function meetInsideLine(before: string, after: string): boolean {
  return ENDS_INSIDE.test(endOf(before)) || STARTS_INSIDE.test(after);
}

/** True where the way that two pieces meet shows that they are tokens. */
export function meetAsTokens(before: string, after: string): boolean {
  return (
    meetInsideLine(before, after) ||
    /^\s/.test(after) ||
    (before.endsWith("\n") &&
      !trailsOff(before.slice(-16).trimEnd()) &&
      !mayBeLines(before.trimEnd(), after.trimEnd())) ||
    (before.length <= 4 && UNSPACED_TOKEN.test(before) && STARTS_UNSPACED.test(after))
  );
}

/** True for a piece that stops in the middle of a sentence, in a script where no space would show it. */
export function meetUnspaced(before: string, after: string): boolean {
  return ENDS_UNSPACED.test(endOf(before)) && STARTS_UNSPACED.test(after);
}

export function trailsOff(text: string): boolean {
  return ENDS_ELLIPSIS.test(endOf(text));
}

/** True where `before` is a whole line and `after` begins something else. */
export function meetAsLines(before: string, after: string): boolean {
  if (trailsOff(before)) return true;
  if (/^[\p{Ll}\s]/u.test(after)) return false;
  const startsSentence = /^\p{Lu}/u.test(after);
  return isLine(before)
    ? startsSentence || ENDS_SENTENCE.test(endOf(before))
    : startsSentence && /^\p{L}{6,}$/u.test(before);
}

/** True where a place in a text is inside a word or a number, in a script that shows where those end. */
export function splitsWord(text: string, at: number): boolean {
  const around = text.slice(Math.max(at - 1, 0), at + 1);
  return /^[\p{L}\p{N}]{2}$/u.test(around) && !STARTS_UNSPACED.test(around);
}

/** True where each could be a progress line, so that joining them can wait until they turn out to be the answer. */
export function mayBeLines(before: string, after: string): boolean {
  return isLine(before) && isLine(after) && /^[\p{Lu}\p{N}]/u.test(after);
}
