import fc from "fast-check";
import { expect, test } from "vitest";
import { echoRemover } from "../../src/core/echoes.js";
import { printable } from "../../src/core/errors.js";

const json = (text) => JSON.stringify(text).slice(1, -1);
const hex = (character, width) => character.charCodeAt(0).toString(16).padStart(width, "0");
const NAMED = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#039;", "/": "&#x2F;" };
const html = (text) => text.replace(/[&<>"'/]/g, (character) => NAMED[character]);

const ENCODINGS = {
  plain: (text) => text,
  encodeURIComponent,
  encodeURI,
  "encodeURIComponent twice": (text) => encodeURIComponent(encodeURIComponent(text)),
  "lower-case percent escapes": (text) => encodeURIComponent(text).replace(/%../g, (each) => each.toLowerCase()),
  "a form": (text) => new URLSearchParams({ _: text }).toString().slice(2),
  "a form that read it unescaped": (text) => text.replaceAll("+", " "),
  JSON: json,
  "JSON with escaped slashes": (text) => json(text).replaceAll("/", "\\/"),
  "that JSON inside JSON": (text) => json(json(text).replaceAll("/", "\\/")),
  "JSON in ASCII": (text) => text.replace(/[^a-z\d]/gi, (character) => `\\u${hex(character, 4)}`),
  HTML: html,
  "HTML twice": (text) => html(html(text)),
  "a JSON Pointer": (text) => text.replaceAll("~", "~0").replaceAll("/", "~1"),
};

const secrets = fc
  .array(fc.constantFrom(..."abuXY01259~/+=%&;#\\\"'<.-_:é😀"), { minLength: 4, maxLength: 600, size: "max" })
  .map((characters) => characters.join(""));

test.each(Object.entries(ENCODINGS))("an echo in %s is hidden, and the words around it stay", (_, encode) => {
  const isHidden = (secret) => {
    expect(echoRemover([secret])(`Token (${encode(secret)}) is old`)).toBe("Token ([redacted]) is old");
  };
  isHidden("s3~0cret/to~ken+==");
  fc.assert(fc.property(secrets, isHidden), { seed: 1, numRuns: 30 });
});

test.each(["base64", "base64url"])("an echo in %s is hidden wherever it starts", (encoding) => {
  const secret = "s3cret???token>>>0123456789";
  for (const before of ["", "a", "ab", "Bearer "]) {
    const shown = echoRemover([secret])(Buffer.from(before + secret).toString(encoding));
    expect(shown).toMatch(/^.{0,12}\[redacted].{0,6}$/);
  }
});

test("an echo that was cut short is hidden, also in the middle of an escape", () => {
  const secret = "s3cret/to~ken/0123/456789";
  const said = `Bad ${encodeURIComponent(secret)}`;
  for (let length = 8; length < said.length; length++)
    expect(echoRemover([secret])(printable(said, length))).toBe("Bad [redacted]…");
});

test("text that only resembles a secret stays", () => {
  const text = "s3cret-token, s3cret%2Ftoke, s3c…, abc";
  expect(echoRemover(["s3cret/token", "abc", ""])(text)).toBe(text);
});
