import type { Command } from "./command.js";
import { COMMANDS } from "./commands.js";
import { ACTION_FLAGS, type Flags, SHARED_FLAGS } from "./flags.js";

const FOOTER = `Each shared option but --stream can be set as A2ACLI_<NAME> in the environment or a .env file.
Exit status: 0 done (whatever the task's state), 1 failed, 2 misuse, 3 unreachable, 4 not authenticated, 5 timed out.`;

/** Help for a command, or else for the commands that begin with `group`. */
export function helpFor(command: Command | undefined, group: string): string {
  const shared = Object.entries(SHARED_FLAGS).filter(([name, { usedBy }]) => {
    if (!command || command.local) return !command;
    return !command.flags?.[name] && (command.uses?.(name) ?? usedBy?.includes(command.name) ?? true);
  });
  const common = [flagSection("Shared options", { ...Object.fromEntries(shared), ...ACTION_FLAGS }), FOOTER];
  const sections = command
    ? [
        `Usage: typed-a2a ${usage(command)} [options]`,
        `${command.summary.replace(/^./, (first) => first.toUpperCase())}.`,
        command.details,
        command.flags && flagSection("Options", command.flags),
        ...(command.local ? [] : common),
      ]
    : [
        "Usage: typed-a2a <command> [options]",
        "Talk to agents over the A2A (Agent2Agent) protocol.",
        section("Commands", [
          ...COMMANDS.filter(({ name }) => name.startsWith(group)).map((each): Row => [usage(each), each.summary]),
          ["help [command]", "show a command's own options"],
        ]),
        ...common,
      ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

type Row = [term: string, meaning: string];

function usage({ name, operands }: Command): string {
  return operands ? `${name} ${operands}` : name;
}

function flagSection(title: string, flags: Flags): string {
  const rows = Object.entries(flags).map(([name, flag]): Row => {
    const notes = [flag.choices?.join(", "), flag.repeats && "repeatable", flag.default && `default: ${flag.default}`];
    const note = notes.filter(Boolean).join("; ");
    const value = flag.value ? ` <${flag.value}>` : flag.optionalValue ? `[=<${flag.optionalValue}>]` : "";
    const term = `${flag.short ? `-${flag.short}, ` : ""}--${name}${value}`;
    return [term, note ? `${flag.help} (${note})` : flag.help];
  });
  return section(title, rows);
}

function section(title: string, rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return [`${title}:`, ...rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`)].join("\n");
}
