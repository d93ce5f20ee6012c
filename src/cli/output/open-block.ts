import { indent } from "./format.js";

/** A block that is written a piece at a time. It comes out as `block` would write the whole. */
export class OpenBlock {
  #label: string | undefined;
  /** A line break at the end is kept back, since the block may close there. */
  #lineBreak = "";

  get label(): string | undefined {
    return this.#label;
  }

  /** Adds to the open block if it has this label, and otherwise starts one. */
  add(label: string, text: string): string {
    if (!text) return "";
    const start = label === this.#label ? "" : `${this.close()}${label}:\n  `;
    const whole = this.#lineBreak + text;
    this.#label = label;
    this.#lineBreak = /\r?\n?$/.exec(whole.slice(-2))?.[0] ?? "";
    return start + indent(whole.slice(0, whole.length - this.#lineBreak.length));
  }

  /** Output that cannot stand inside a block. */
  interrupt(text: string): string {
    return text && this.close() + text;
  }

  close(): string {
    const ending = this.#label ? "\n\n" : "";
    this.#label = undefined;
    this.#lineBreak = "";
    return ending;
  }
}
