import { isPhrase, splitsWord } from "./tokens.js";

/** What to add to `told` so that it ends with `text`: nothing, the ending that is new, or all of it on a new line. */
export function untold(told: string, text: string): string {
  if (told === "") return text;
  if (text.startsWith(told)) return text.slice(told.length);
  const length = overlap(told, text);
  // Texts share a letter or two by chance.
  if (length >= 3 && (isPhrase(text.slice(0, length)) || !splitsWord(text, length))) return text.slice(length);
  return told.trimEnd().endsWith(text.trim()) ? "" : `\n${text}`;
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
