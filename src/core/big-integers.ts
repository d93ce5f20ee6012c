const TOKENS = /\\.|"|-?\d[\d.eE+-]*/gs;
const DEEPEST = 1000;

/** False if a parsed value has no number past 2^53. Walking it costs far less than searching its text for digits. */
export function mayHoldBigInteger(value: unknown, levels = DEEPEST): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) {
    for (const item of value) if (mayHoldBigInteger(item, levels - 1)) return true;
    return false;
  }
  // JSON.parse makes only plain objects.
  const object = value as Record<string, unknown>;
  for (const key in object) {
    const item = object[key];
    if (typeof item !== "string" && mayHoldBigInteger(item, levels - 1)) return true;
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
