import { parseArgs } from "node:util";
import type { Command } from "./command.js";
import { COMMANDS } from "./commands.js";
import { ACTION_FLAGS, type Flag, type Flags, type Given, OPERAND, SHARED_FLAGS, valuesOf } from "./flags.js";

export interface Invocation {
  command: Command | undefined;
  /** The start of a command's name, such as "task", where no whole one was given. */
  group: string;
  /** In the order typed, since a message's parts keep it. */
  given: Given[];
  wantsHelp: boolean;
  /** The first mistake. It is not thrown, since how to report it depends on the other flags. */
  problem: string | undefined;
}

function flagsOf(command: Command | undefined): Flags {
  return { ...ACTION_FLAGS, ...(command?.local ? {} : SHARED_FLAGS), ...command?.flags };
}

export function parseCommandLine(args: string[]): Invocation {
  // Flags may stand before the command's name, so all are known to the first reading.
  const everyFlag: Flags = Object.assign({}, ...COMMANDS.map(flagsOf));
  const describe = ({ value, short }: Flag) =>
    ({ type: value ? "string" : "boolean", ...(short && { short }) }) as const;
  const options = Object.fromEntries(Object.entries(everyFlag).map(([name, flag]) => [name, describe(flag)]));
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const saysHelp = positionals[0] === "help";
  const words = positionals.slice(Number(saysHelp));
  const group = commonStart(words);
  const command = COMMANDS.find(({ name }) => name === group.join(" "));
  const flags = Object.entries(flagsOf(command));

  const given: Given[] = [];
  const problems: string[] = [];
  let nameWords = group.length + Number(saysHelp);
  for (const token of tokens) {
    if (token.kind === "positional" && nameWords-- <= 0) given.push({ name: OPERAND, value: token.value });
    if (token.kind !== "option") continue;
    const [name, flag] =
      flags.find(([name, { aliases }]) => name === token.name || aliases?.includes(token.name)) ?? [];
    const tookFlag = !token.inlineValue && flags.some(([name]) => token.value === `--${name}`);
    if (!name || !flag) problems.push(`unknown option '${token.rawName}'`);
    else if (flag.value && (token.value === undefined || tookFlag)) problems.push(`${token.rawName} needs a value`);
    else {
      const value = token.value ?? "true";
      const choices = flag.value || flag.optionalValue ? flag.choices : ["true", "false"];
      if (choices?.includes(value) === false)
        problems.push(`${token.rawName} is invalid. Allowed choices are ${choices.join(", ")}.`);
      else given.push({ name, value });
    }
  }
  const operands = valuesOf(given, OPERAND);
  const wantsHelp = saysHelp || valuesOf(given, "help").length > 0;
  const isUnknown = !command && operands.length > 0;
  if (isUnknown) problems.push(`unknown command '${[...group, operands[0]].join(" ")}'`);
  const problem = problems[0] ?? (command && checkOperands(command, operands.length));
  return { command, group: group.join(" "), given, wantsHelp: wantsHelp && !isUnknown, problem };
}

/** As many of the words as begin some command's name. */
function commonStart(words: readonly string[]): string[] {
  const end = words.findIndex(
    (_, last) => !COMMANDS.some(({ name }) => `${name} `.startsWith(`${words.slice(0, last + 1).join(" ")} `)),
  );
  return words.slice(0, end < 0 ? undefined : end);
}

// A stray operand is not quoted, since it may be a secret that lost its flag.
function checkOperands({ name, operands = "" }: Command, count: number): string | undefined {
  const wanted = operands.split(" ").filter(Boolean);
  const missing = wanted[count];
  if (missing?.startsWith("<")) return `missing required argument ${missing}`;
  if (count <= wanted.length || operands.includes("...")) return undefined;
  const advice = operands || name === "demo-server" ? "" : ". Name an agent with -a.";
  return `too many arguments: ${name} takes ${operands || "none"}${advice}`;
}
