import { createInterface } from "node:readline";
import type { Part } from "../../../generated/types.js";
import { type Approval, approvalPart } from "../../core/approvals.js";
import { A2AError } from "../../core/errors.js";
import { isTerminal } from "../../core/states.js";
import type { Input } from "../../task/options.js";
import { toFailure } from "../client-errors.js";
import { usageError } from "../failure.js";
import { decodeText } from "../files.js";
import { chooseView, follow } from "../follow.js";
import { refText } from "../output/task.js";
import { chatView } from "../output/views.js";
import type { Session } from "../session.js";
import { messageOptions } from "./send.js";

export async function chat(session: Session): Promise<void> {
  const { screen, settings } = session;
  const { stdin, stdout } = process;
  if (stdin.isTTY && !stdout.isTTY)
    throw usageError("chat reads a keyboard only when it writes to a terminal.", "Pipe the lines in, or use send.");
  const isInteractive = stdin.isTTY === true;
  const options = { ...messageOptions(session), timeoutMs: settings.ms("timeout") };
  const agent = await session.connect();
  if (isInteractive) screen.note(`Talking to ${agent.card.name}. Ctrl-D ends the chat.`);
  // Piped lines are read as bytes, so that each can be checked to be UTF-8.
  if (!isInteractive) stdin.setEncoding("latin1");
  const lines = createInterface({ input: stdin, output: isInteractive ? stdout : undefined, crlfDelay: Infinity });
  let isOpen = true;
  lines.on("close", () => (isOpen = false));
  // Readline takes Ctrl-C for itself.
  lines.on("SIGINT", () => {
    stdout.write("\n");
    process.kill(process.pid, "SIGINT");
  });

  const pending = new PendingApprovals();
  function prompt(): void {
    if (pending.question) screen.note(pending.question);
    if (isInteractive && isOpen) lines.prompt();
  }

  prompt();
  for await (const read of lines) {
    const line = isInteractive ? read : decodeText(Buffer.from(read, "latin1"), "Standard input");
    // A script's next message must not be lost, nor be read as a decision.
    if (!isInteractive && pending.question && line.trim() && !DECISION.test(line))
      throw usageError("The agent asks for approval, and the next line is neither yes nor no. It was not sent.");
    const input: Input | undefined = pending.question ? pending.answer(line) : line.trim() && line;
    if (!input) {
      prompt();
      continue;
    }
    try {
      const view =
        isInteractive && !session.isJson ? chatView() : chooseView(session, ({ task, message }) => ({ task, message }));
      const result = await follow(session, agent.stream(input, options), view);
      pending.ask(result.approvals);
      if (!result.ok && !(isInteractive && result.state === "TASK_STATE_INPUT_REQUIRED"))
        screen.note(`The task is in ${result.state}.`);
    } catch (error) {
      if (!isInteractive || !(error instanceof A2AError)) throw error;
      const { message, hint } = toFailure(error, settings);
      screen.note(`error: ${message}`);
      if (hint) screen.note(hint);
    } finally {
      const { task } = session;
      options.contextId = task?.contextId ?? options.contextId;
      if (task) options.taskId = isTerminal(task.state) ? undefined : task.taskId;
    }
    prompt();
  }
  if (!session.task) return;
  if (isInteractive) await screen.print(`\n${refText(session.task)}`);
  session.noteNext(session.task);
}

const DECISION = /^\s*(?:(y|yes)|n|no)\s*$/i;

/** The approvals that a task waits for, put to the person one at a time. */
class PendingApprovals {
  #open: Approval[] = [];
  #answers: Part[] = [];

  ask(approvals: readonly Approval[]): void {
    [this.#open, this.#answers] = [[...approvals], []];
  }

  get question(): string | undefined {
    const [next] = this.#open;
    return next && `Allow the agent to call ${JSON.stringify(next.tool)} with ${JSON.stringify(next.input)}? (yes/no)`;
  }

  /** Takes a line as the answer to `question`, if it is one. After the last, it gives the parts to send. */
  answer(line: string): Part[] | undefined {
    const decision = DECISION.exec(line);
    const approval = decision && this.#open.shift();
    if (approval) this.#answers.push(approvalPart(approval, decision[1] !== undefined));
    return this.#open.length === 0 ? this.#answers : undefined;
  }
}
