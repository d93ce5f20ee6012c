// 2^53 has 16 digits, so every shorter integer is exact.
const SHORTEST = 16;
const TOKENS = /\\.|"|-?\d[\d.eE+-]*/gs;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** False if no number in the JSON text begins with 16 digits. It reads only every 16th character until it meets a digit. */
export function mayHoldBigInteger(text: string): boolean {
  for (let at = SHORTEST - 1; at < text.length; at += SHORTEST) {
    if (!isDigit(text.charCodeAt(at))) continue;
    let start = at;
    while (start > 0 && isDigit(text.charCodeAt(start - 1))) start--;
    while (at < text.length && isDigit(text.charCodeAt(at))) at++;
    if (at - start >= SHORTEST && /^[\s:,[-]?$/.test(text.charAt(start - 1))) return true;
  }
  return false;
}

/** Valid JSON text, with quotes around each integer whose digits a JavaScript number would change. */
export function quoteBigIntegers(text: string): string {
  let isInString = false;
  return text.replace(TOKENS, (token) => {
    if (token === '"') isInString = !isInString;
    const isBig = !isInString && /^-?\d{16,}$/.test(token) && String(Number(token)) !== token;
    return isBig ? `"${token}"` : token;
  });
}
