import { redactor } from "../../core/redact.js";
import { escapeControls, note, print, printNote } from "../terminal.js";

const QUIET_MS = 1000;
const ERASE_LINE = "\r\x1b[K";

/** Results on stdout; notes and progress on stderr, where no secret is ever written. */
export class Screen {
  /** Takes out every secret that this run knows of. */
  redact = (text: string): string => text;
  #secrets: string[] = [];
  #warnings = new Set<string>();
  #showsProgress = false;
  #isMidLine = false;

  hide(secrets: readonly (string | undefined)[]): void {
    for (const secret of secrets) {
      // An agent may echo a credential without its scheme, one cookie of several, or Basic's encoding.
      const words = secret?.split(/[\s;]+/).map((word) => word.replace(/^[\w-]+=(?=[^=])/, "")) ?? [];
      if (secret) this.#secrets.push(secret.trim(), ...words, Buffer.from(secret).toString("base64"));
    }
    this.redact = redactor({ headers: {}, query: Object.fromEntries(this.#secrets.entries()) });
  }

  print(text: string): Promise<void> {
    if (text) {
      this.#erase();
      this.#isMidLine = !text.endsWith("\n");
    }
    return print(text);
  }

  note(text: string): void {
    this.#erase();
    void note(this.redact(text));
  }

  /** Each warning is given once. */
  warn = (text: string): void => {
    if (!this.#warnings.has(text)) this.note(`warning: ${text}`);
    this.#warnings.add(text);
  };

  /** Keeps a line of progress on a terminal once the wait is long. Returns a function that ends it. */
  progress(describe: () => string): () => void {
    if (!process.stderr.isTTY || process.env.TERM === "dumb") return () => {};
    const start = Date.now();
    const timer = setInterval(() => {
      if (this.#isMidLine && process.stdout.isTTY) return;
      const line = escapeControls(this.redact(`${Math.round((Date.now() - start) / 1000)}s ${describe()}`));
      // Wrapping is off for the line, since only one row is erased.
      void printNote(`${ERASE_LINE}\x1b[?7l${line}\x1b[?7h`);
      this.#showsProgress = true;
    }, QUIET_MS);
    return () => {
      clearInterval(timer);
      this.#erase();
    };
  }

  #erase(): void {
    if (this.#showsProgress) void printNote(ERASE_LINE);
    this.#showsProgress = false;
  }
}
