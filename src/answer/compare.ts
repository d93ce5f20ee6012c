import type { Message, Part, TaskStatus } from "../../generated/types.js";
import { isObject } from "../core/json.js";

// Text is compared as text, since an agent may store chunks joined or split differently from how it sent them.

/** A place in a list of parts. */
interface Place {
  index: number;
  /** Within a text part. */
  offset: number;
}

/** Where `start` ends in `whole`, if `whole` begins with it. The cost is that of the shorter one. */
export function endOfStart(whole: readonly Part[], start: readonly Part[]): Place | undefined {
  let index = 0;
  let offset = 0;
  for (const part of start) {
    if (part.text === undefined) {
      while (whole[index]?.text === "") index++;
      if (!isSameContent(part, whole[index++])) return undefined;
      continue;
    }
    for (let matched = 0; matched < part.text.length; ) {
      const text = whole[index]?.text;
      if (text === undefined) return undefined;
      const length = Math.min(part.text.length - matched, text.length - offset);
      if (part.text.slice(matched, matched + length) !== text.slice(offset, offset + length)) return undefined;
      matched += length;
      offset += length;
      if (offset === text.length) [index, offset] = [index + 1, 0];
    }
  }
  return { index, offset };
}

export function beginsWith(whole: readonly Part[], start: readonly Part[]): boolean {
  return endOfStart(whole, start) !== undefined;
}

function isSameParts(a: readonly Part[], b: readonly Part[]): boolean {
  return beginsWith(a, b) && beginsWith(b, a);
}

/** What `whole` has after `start`, or undefined if it does not begin with it. */
export function remainder(whole: readonly Part[], start: readonly Part[]): Part[] | undefined {
  const end = endOfStart(whole, start);
  if (!end) return undefined;
  const rest = whole.slice(end.index);
  if (end.offset > 0 && rest[0]?.text !== undefined) rest[0] = { ...rest[0], text: rest[0].text.slice(end.offset) };
  return rest.filter((part) => part.text !== "");
}

/** True where `parts` is `known` as it stood some chunks ago. */
export function lacksChunks(parts: readonly Part[], known: readonly Part[]): boolean {
  return endOfStart(known, parts)?.offset === 0 && !beginsWith(parts, known);
}

export function textIn(parts: readonly Part[]): string {
  return parts.map(({ text }) => text ?? "").join("");
}

/** The text of pieces that came in a row. Where each gives the text so far, that is the last of them. */
export function joinPieces(pieces: readonly Part[]): string {
  const texts = pieces.map((piece) => piece.text ?? "");
  const [first = "", last = ""] = [texts[0], texts.at(-1)];
  const isCumulative = last.length > first.length && texts.every((each, at) => each.startsWith(texts[at - 1] ?? ""));
  return isCumulative ? last : texts.join("");
}

export function isSameMessage(a: Message | undefined, b: Message | undefined): boolean {
  return a?.messageId === b?.messageId && isSameParts(a?.parts ?? [], b?.parts ?? []);
}

export function isSameStatus(a: TaskStatus, b: TaskStatus): boolean {
  return a.state === b.state && isSameMessage(a.message, b.message);
}

/** The milliseconds from one timestamp to another. It is NaN unless there are both. */
export function elapsed(from: string | undefined, to: string | undefined): number {
  return Date.parse(to ?? "") - Date.parse(from ?? "");
}

function isSameContent(a: Part, b: Part | undefined): boolean {
  return b !== undefined && a.raw === b.raw && a.url === b.url && sortedJson(a.data) === sortedJson(b.data);
}

/** JSON with its keys in order, because neither protobuf nor a database keeps theirs. */
export function sortedJson(value: unknown): string {
  const sorted = (_: string, each: unknown): unknown =>
    isObject(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each;
  return JSON.stringify(value, sorted) ?? "";
}
