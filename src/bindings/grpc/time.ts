/** A Timestamp or a Duration on the wire. Both parts of a Duration have its sign. */
export type Time = [seconds: number, nanos: number];

/** None, three, six or nine digits of a second, as in protobuf's JSON. */
function fraction(nanos: number): string {
  return nanos === 0 ? "" : `.${String(1e9 + nanos).slice(1, nanos % 1e3 ? 10 : nanos % 1e6 ? 7 : 4)}`;
}

const nanosOf = (digits: string): number => Number(digits.padEnd(9, "0"));

export function timestampText([seconds, nanos]: Time): string {
  if (nanos < 0 || nanos >= 1e9) throw new Error("a timestamp is out of range");
  return `${new Date(seconds * 1000).toISOString().slice(0, -5)}${fraction(nanos)}Z`;
}

export function timestampOf(text: string): Time {
  return [Date.parse(`${text.slice(0, 19)}Z`) / 1000, nanosOf(text.slice(20, -1))];
}

export function durationText([seconds, nanos]: Time): string {
  if (Math.abs(nanos) >= 1e9 || seconds * nanos < 0) throw new Error("a duration is out of range");
  return `${seconds < 0 || nanos < 0 ? "-" : ""}${Math.abs(seconds)}${fraction(Math.abs(nanos))}s`;
}

export function durationOf(text: string): Time {
  const [seconds = "", digits = ""] = text.slice(0, -1).split(".");
  return [Number(seconds), nanosOf(digits) * (text.startsWith("-") ? -1 : 1)];
}
