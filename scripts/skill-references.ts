import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { ProtocolErrorCode } from "../generated/errors.js";
import { protocol } from "../generated/protocol.js";
import type { TaskState } from "../generated/types.js";
import { protocolName } from "../src/cli/client-errors.js";
import { EXIT, LOCAL_ERRORS, type LocalCode } from "../src/cli/failure.js";
import { isInterrupted, isTerminal } from "../src/core/states.js";

export const PAGE = new URL("../skills/typed-a2a/references/states-and-errors.md", import.meta.url);

// The schema gives the rows. A state or error that a later revision adds gets the general advice for its kind.
const STATE_ADVICE: Partial<Record<TaskState, string>> = {
  TASK_STATE_COMPLETED: "Use the answer. `task download <id>` saves its files.",
  TASK_STATE_INPUT_REQUIRED:
    "Answer the agent's question with `send --task-id <id>`, or ask the user. Only the user may decide an `Approval`.",
  TASK_STATE_AUTH_REQUIRED: "Show the message to the user. Once they have acted, go on with `send --task-id <id>`.",
};

const ERROR_ADVICE: Partial<Record<ProtocolErrorCode, string>> = {
  TASK_NOT_FOUND: "Check the id and the agent. The agent may have forgotten an old task.",
  TASK_NOT_CANCELABLE: "The task has probably ended. Read it with `task get <id>`.",
  PUSH_NOTIFICATION_NOT_SUPPORTED: "Use `task get <id> --wait` instead of a webhook.",
  UNSUPPORTED_OPERATION: "The agent does not offer this, or the task has ended. Start a new one with `--context-id`.",
  CONTENT_TYPE_NOT_SUPPORTED: "Send only the media types that the card lists.",
  INVALID_AGENT_RESPONSE: "The agent's reply could not be read. If it was a stream, try `--no-streaming` next time.",
  EXTENDED_AGENT_CARD_NOT_CONFIGURED: "Use the public card.",
  EXTENSION_SUPPORT_REQUIRED: "Pass each extension that the card requires with `--extension <uri>`.",
  VERSION_NOT_SUPPORTED: "Pass a version that the card lists, such as `--a2a-version 0.3`.",
  INVALID_PARAMS: "Correct what the message names, and try again.",
};

const LOCAL_ADVICE: Record<LocalCode, string> = {
  USAGE: "Correct the command. `typed-a2a help <command>` lists its options.",
  CARD_NOT_FOUND: "Check the address given to `-a`.",
  CARD_INVALID: "The document is not a usable Agent Card. `card get --raw` shows it.",
  UNREACHABLE: "Check the address and any proxy, or try again later.",
  CREDENTIALS_MISSING: "Have the user set `A2ACLI_BEARER` or `A2ACLI_API_KEY`.",
  AUTH_FAILED: "The agent refused the credential. Tell the user, and do not try others.",
  TIMEOUT: "The task may still be running. Run the command in `hint`, and do not send the message again.",
  INTERNAL: "Report the message to the user.",
};

function stateRow(state: TaskState): string[] {
  const [kind, advice] = isTerminal(state)
    ? ["has ended", "Report the agent's message. The task takes no more messages."]
    : isInterrupted(state)
      ? ["waits for you", "Answer the agent's question with `send --task-id <id>`, or ask the user."]
      : ["is running", "Wait with `task get <id> --wait`."];
  return [`\`${state}\``, kind, STATE_ADVICE[state] ?? advice];
}

function table(heads: string[], rows: (string | number)[][]): string {
  return [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function keysOf<Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

export function statesAndErrors(): string {
  const sections = [
    "<!-- Written by `npm run skill` from the schema. Change scripts/skill-references.ts, not this file. -->",
    `# States and errors of A2A ${protocol.version}`,
    "## Task states",
    "The command exits 0 in every state. It prints these names for agents on protocol 0.3 too.",
    table(["State", "The task", "What to do"], keysOf(protocol.enums.TaskState).map(stateRow)),
    "## Errors from the agent",
    `The command exits ${EXIT.failed}. With \`-o json\`, the name is in \`error.code\` and the number in \`error.a2aCode\`.`,
    table(
      ["Name", "Number", "What to do"],
      keysOf(protocol.errors).map((code) => [
        `\`${protocolName(code)}\``,
        protocol.errors[code].jsonRpc,
        ERROR_ADVICE[code] ?? "Report the message to the user. `--debug` shows the exchange.",
      ]),
    ),
    "## Errors from the command",
    table(
      ["Code", "Exit status", "What to do"],
      keysOf(LOCAL_ERRORS).map((code) => [`\`A2ACLI_ERR_${code}\``, LOCAL_ERRORS[code], LOCAL_ADVICE[code]]),
    ),
    "Any other code starts with `TYPED_A2A_`; read its `message` and `hint`. After `TYPED_A2A_SEND_INDETERMINATE` the " +
      "agent may have the message, so look for its task with `task list` before you send it again.",
  ];
  return `${sections.join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, statesAndErrors());
