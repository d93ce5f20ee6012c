import { fstatSync, writeFileSync } from "node:fs";
import { EXIT, Failure, systemReason } from "./failure.js";

/** One line that cannot steer a terminal or spoil XML. The escapes are JSON's, so JSON text keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export const OUTPUT_FAILED = "TYPED_A2A_OUTPUT_FAILED";

const STDOUT = 1;
// process.stdout does not notice when a file takes only a part of what is written.
const isFile = fstatSync(STDOUT).isFile();

/** Writes to standard output, and waits while its reader is behind. */
export async function print(text: string): Promise<void> {
  if (!text) return;
  try {
    if (isFile) writeFileSync(STDOUT, text);
    else await write(process.stdout, text);
  } catch (error) {
    // A reader such as `head` may leave early.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
    throw new Failure(OUTPUT_FAILED, EXIT.failed, `Cannot write the output: ${systemReason(error)}.`);
  }
}

/** One line on standard error. Every note, warning and error goes through here, so that none can steer a terminal. */
export function note(text: string): Promise<void> {
  return printNote(`${escapeControls(text)}\n`);
}

/** Writes our own text to standard error. If that is closed or full, the text is dropped and the command goes on. */
export function printNote(text: string): Promise<void> {
  return write(process.stderr, text).catch(() => {});
}

function write(stream: NodeJS.WriteStream, text: string): Promise<void> {
  // A failed write is also emitted, which would end the process if nothing listened.
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  return new Promise((resolve, reject) => stream.write(text, (error) => (error ? reject(error) : resolve())));
}

function ignore(): void {}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
