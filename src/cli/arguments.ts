import { usageError } from "./failure.js";
import { type Flags, type Given, OPERAND, valuesOf } from "./flags.js";

/** What was typed after a command's name. */
export class Arguments {
  /** In the order typed, since a message's parts keep it. */
  readonly given: readonly Given[];
  #flags: Flags;

  constructor(given: readonly Given[], flags: Flags = {}) {
    this.given = given;
    this.#flags = flags;
  }

  get operands(): string[] {
    return this.all(OPERAND);
  }

  /** Every value of a repeatable flag. */
  all(name: string): string[] {
    return valuesOf(this.given, name);
  }

  /** A flag's last value, or else its default. */
  flag(name: string): string | undefined {
    return this.all(name).at(-1) ?? this.#flags[name]?.default;
  }

  isOn(name: string): boolean {
    return this.flag(name) === "true";
  }

  count(name: string): number | undefined {
    const text = this.flag(name);
    if (text !== undefined && !/^\d+$/.test(text)) throw usageError(`--${name} must be a whole number.`);
    return text === undefined ? undefined : Number(text);
  }
}
