import { createInterface } from "node:readline";
import { A2AError } from "../../core/errors.js";
import { isTerminal } from "../../core/states.js";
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
  const prompt = (): unknown => isInteractive && isOpen && lines.prompt();
  // Readline takes Ctrl-C for itself.
  lines.on("SIGINT", () => {
    stdout.write("\n");
    process.kill(process.pid, "SIGINT");
  });

  prompt();
  for await (const read of lines) {
    const line = isInteractive ? read : decodeText(Buffer.from(read, "latin1"), "Standard input");
    if (line.trim() === "") {
      prompt();
      continue;
    }
    try {
      const view =
        isInteractive && !session.isJson ? chatView() : chooseView(session, ({ task, message }) => ({ task, message }));
      const result = await follow(session, agent.stream(line, options), view);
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
  const next = session.nextCommand(session.task);
  if (next) screen.note(`Resume: ${next}`);
}
