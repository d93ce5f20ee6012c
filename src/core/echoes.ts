import { toBase64 } from "#base64";
import { printable } from "./errors.js";

export const REDACTED = "[redacted]";

/** Text that is shorter than this occurs by chance too often to be hidden. */
const SHORTEST_ECHO = 4;
/** One character as a URL, JSON, HTML or a JSON Pointer escapes it, and as the first three do when applied twice. */
const ESCAPES = [
  /%[\da-f]{2}(?:%[89ab][\da-f])*/iy,
  /%25[\da-f]{2}(?:%25[89ab][\da-f])*/iy,
  /(?:\\ud[89ab][\da-f]{2})?\\(?:u[\da-f]{4}|["\\/t])/iy,
  /\\\\(?:u[\da-f]{4}|\\?["\\/t])/iy,
  /&#?\w{1,8};/y,
  /&amp;#?\w{1,8};/y,
  /~[01]/y,
];
const LETTER_OR_DIGIT = /[a-z\d]/i;
/** Where `printable` cut a text short, which may be in the middle of an escape. */
const CUT = /(?:[%\\&~][%\\#\w]{0,12})?(?=…)/y;

/** Gives a function that hides each of the secrets in a text, however a server has encoded it. */
export function echoRemover(secrets: Iterable<string>): (text: string) => string {
  const forms = [...secrets].filter((secret) => secret.length >= SHORTEST_ECHO).flatMap(formsOf);
  const longestFirst = [...new Set(forms)].sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce(removeEchoes, text);
}

/** The secret as it is, on one line, and in base64. */
function formsOf(secret: string): string[] {
  const bytes = new TextEncoder().encode(secret);
  // Base64 goes by groups of three bytes, and inside a longer text the secret may start anywhere in a group.
  const encoded = [0, 1, 2].map((skipped) => toBase64(bytes.subarray(skipped)).replace(/.{2,3}=+$/, ""));
  const urlSafe = encoded.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"));
  return [secret, printable(secret, secret.length), ...encoded, ...urlSafe].filter(
    (form) => form.length >= SHORTEST_ECHO,
  );
}

function removeEchoes(text: string, secret: string): string {
  const starts = startPattern(secret);
  let kept = "";
  let from = 0;
  for (let start = starts.exec(text); start; start = starts.exec(text)) {
    const end = endOfEcho(text, start.index, secret);
    starts.lastIndex = end ?? start.index + 1;
    if (end === undefined) continue;
    kept += text.slice(from, start.index) + REDACTED;
    from = end;
  }
  return kept + text.slice(from);
}

/** Finds quickly where an echo may begin. A pattern for a whole token could be too large to compile. */
function startPattern(secret: string): RegExp {
  const escapes = ESCAPES.map(({ source }) => source).join("|");
  const pieces = [...secret]
    .slice(0, SHORTEST_ECHO)
    .map((character) => (LETTER_OR_DIGIT.test(character) ? character : `(?:[^a-z\\d]{1,2}|${escapes})`));
  return new RegExp(pieces.join(""), "gi");
}

/** Where the echo that begins at `start` ends, if one begins there. An echo that was cut short counts too. */
function endOfEcho(text: string, start: number, secret: string): number | undefined {
  // There may be several places, since "%" or "~" is both a character and the start of an escape.
  let places = [start];
  let matched = 0;
  for (const character of secret) {
    const next = places.flatMap((at) => endsOfCharacter(text, at, character));
    if (next.length === 0) return matched < SHORTEST_ECHO ? undefined : endOfMatch(CUT, text, Math.max(...places));
    matched++;
    places = [...new Set(next)];
  }
  return Math.max(...places);
}

/** Encoders leave letters and digits alone, and differ in which other characters they escape, and how. */
function endsOfCharacter(text: string, at: number, character: string): number[] {
  // A form writes a space as "+", and reads "+" as a space.
  const isSwapped = ["+ ", " +"].includes(text.charAt(at) + character);
  const ends = isSwapped || text.startsWith(character, at) ? [at + character.length] : [];
  if (LETTER_OR_DIGIT.test(character)) return ends;
  return [...ends, ...ESCAPES.flatMap((pattern) => endOfMatch(pattern, text, at) ?? [])];
}

function endOfMatch(sticky: RegExp, text: string, at: number): number | undefined {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : undefined;
}
