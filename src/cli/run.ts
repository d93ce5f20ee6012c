import { constants } from "node:os";
import { setFlagsFromString } from "node:v8";
import { isTerminal } from "../core/states.js";
import { sentences, toFailure } from "./client-errors.js";
import { EXIT, Failure, failure, usageError } from "./failure.js";
import { SETTINGS, valuesOf } from "./flags.js";
import { json } from "./output/format.js";
import { Screen } from "./output/screen.js";
import type { Invocation } from "./parse.js";
import { Session } from "./session.js";
import { loadSettings } from "./settings/load.js";
import { OUTPUT_FAILED, printNote } from "./terminal.js";

/** Runs a command, and reports its failure in the format asked for. */
export async function run({ command, group, given, problem }: Invocation): Promise<void> {
  // undici's HTTP parser is WebAssembly, and optimising it would take a third of a short run's CPU time.
  setFlagsFromString("--liftoff-only");
  const screen = new Screen();
  let output = valuesOf(given, "output").at(-1) ?? process.env.A2ACLI_OUTPUT;
  let session: Session | undefined;
  try {
    const settings = await loadSettings(given, screen);
    output = settings.get("output");
    if (problem || !command || command.local)
      throw usageError(problem ?? "missing command", `See: typed-a2a help ${group}`.trim());
    const { choices = [] } = command.flags?.output ?? SETTINGS.output;
    if (!choices.includes(output ?? ""))
      throw usageError(`${settings.label("output")} must be one of ${choices.join(", ")}.`);
    session = new Session(command, given, settings, screen);
    watchForEnd(session, command.isLongRunning ? undefined : settings.ms("timeout"));
    const action = await command.load();
    await session.scope.race(action(session));
    session.scope.end();
    await session.close();
  } catch (error) {
    // An aborted command first closes the output that it has begun.
    await Promise.allSettled([new Promise(setImmediate), session?.mustFinish]);
    const failed = toFailure(error, session?.settings);
    // A capture holds only what the agent sent.
    const isJson = session?.isOn("raw") ? !session.isOn("stream") : output === "json";
    await report(failed, screen, session, isJson);
    if (session?.scope.aborted && session.isOn("raw") && session.isOn("stream"))
      screen.note(
        "This command cut the capture short, so `validate` may report ends-unsettled, which is not the agent's fault.",
      );
    // The command may still be waiting on its input.
    await printNote("");
    process.exit(failed.exitCode);
  }
}

function watchForEnd({ scope, settings }: Session, timeoutMs: number | undefined): void {
  scope.abortAfter(timeoutMs, () => failure("TIMEOUT", `Gave up after --timeout ${settings.get("timeout")}.`));
  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    const interrupted = new Failure("TYPED_A2A_INTERRUPTED", 128 + constants.signals[signal], "Interrupted.");
    process.once(signal, () => scope.abort(interrupted));
  }
}

async function report(failed: Failure, screen: Screen, session: Session | undefined, isJson: boolean): Promise<void> {
  const task = session?.task;
  const isUnprinted = failed.code === OUTPUT_FAILED;
  const next = task && (isUnprinted ? session.getCommand(task) : session.nextCommand(task));
  const runsOn = task?.taskId && !isTerminal(task.state);
  const standing = runsOn
    ? ` Task ${task.taskId} in context ${task.contextId ?? "(none)"} was last in ${task.state}, and was not canceled.`
    : "";
  const message = screen.redact(failed.message + standing);
  const hint = sentences(failed.hint, next && `Resume: ${next}`);
  const error = {
    code: failed.code,
    message,
    hint: hint ? screen.redact(hint) : null,
    a2aCode: failed.a2aCode ?? null,
  };
  const isPrinted =
    isJson &&
    !isUnprinted &&
    (await screen.print(json({ error }, true)).then(
      () => true,
      () => false,
    ));
  // Someone who pressed Ctrl-C is watching stderr, wherever stdout goes.
  if (isPrinted && failed.exitCode <= EXIT.timedOut) return;
  screen.note(`error: ${message} [${failed.code}]`);
  if (hint) screen.note(hint);
}
