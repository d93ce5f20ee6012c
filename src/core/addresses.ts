/** The bits of an IP address, as 32 or 128 digits. Undefined for a name. URL writes each address in only one form. */
export function addressBits({ hostname }: Pick<URL, "hostname">): string | undefined {
  if (/^\d+(?:\.\d+){3}$/.test(hostname)) return digits(hostname.split("."), 10, 8);
  if (!hostname.startsWith("[")) return undefined;
  const [before = "", after = ""] = hostname
    .slice(1, -1)
    .split("::")
    .map((half) => half && digits(half.split(":"), 16, 16));
  return before + after.padStart(128 - before.length, "0");
}

function digits(groups: string[], radix: number, width: number): string {
  return groups.map((group) => Number.parseInt(group, radix).toString(2).padStart(width, "0")).join("");
}

/** A test of an address's bits against ranges such as `10.0.0.0/8` or `[fc00::]/7`. */
export function inRanges(ranges: readonly string[]): (bits: string) => boolean {
  const prefixes = ranges.map((range) => {
    const [hostname = "", length] = range.split("/");
    const first = addressBits({ hostname }) ?? "";
    return { width: first.length, prefix: first.slice(0, Number(length)) };
  });
  return (bits) => prefixes.some(({ width, prefix }) => bits.length === width && bits.startsWith(prefix));
}
