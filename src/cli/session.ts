import type { Agent } from "../connect/agent.js";
import { Scope } from "../core/abort.js";
import { isInterrupted, isTerminal } from "../core/states.js";
import type { Interceptor } from "../core/transport.js";
import { Arguments } from "./arguments.js";
import { agentTarget, noteOldVersion, openAgent, type Target } from "./connection.js";
import { usageError } from "./failure.js";
import { type Given, SETTING_NAMES, SETTINGS } from "./flags.js";
import { json, shellWord } from "./output/format.js";
import type { Screen } from "./output/screen.js";
import type { TaskRef } from "./output/task.js";
import type { Settings } from "./settings/settings.js";
import type { Usage } from "./usage.js";

/** One run of a command: what it was given, and where it reports. */
export class Session extends Arguments {
  readonly settings: Settings;
  readonly screen: Screen;
  /** Aborts on Ctrl-C and at --timeout. */
  readonly scope = new Scope();
  /** The task last heard of, for saying how to go on after a failure. */
  task: TaskRef | undefined;
  /** Work that an interruption waits for. */
  mustFinish: Promise<void> | undefined;
  #agent: Agent | undefined;

  constructor({ flags }: Usage, given: readonly Given[], settings: Settings, screen: Screen) {
    super(given, flags);
    this.settings = settings;
    this.screen = screen;
  }

  /** The task that a `task` command is about. */
  get taskId(): string {
    const id = this.operands[0] ?? this.settings.get("task-id");
    if (!id) throw usageError("missing required argument <task-id>");
    return id;
  }

  get isJson(): boolean {
    return this.settings.get("output") === "json";
  }

  get verbose(): boolean {
    return this.settings.isOn("verbose");
  }

  get callOptions(): { signal: AbortSignal } {
    return { signal: this.scope.signal };
  }

  /** What `connect` would be given. */
  target(): Promise<Target> {
    return agentTarget(this.settings, this.screen, this.callOptions);
  }

  async connect(...interceptors: Interceptor[]): Promise<Agent> {
    this.#agent = await openAgent(this.settings, this.screen, { ...this.callOptions, interceptors });
    return this.#agent;
  }

  async close(): Promise<void> {
    // Where the card left the version in doubt, it is known only now.
    if (this.#agent) noteOldVersion(this.#agent, this.settings, this.screen);
    await this.#agent?.close();
  }

  /** Prints a result in the format asked for. */
  show(value: unknown, asText: () => string): Promise<void> {
    return this.screen.print(this.isJson ? json(value, this.isOn("stream")) : asText());
  }

  /** The command that takes a task further from where it stands. */
  nextCommand(task: TaskRef): string | undefined {
    const { taskId, contextId, state } = task;
    if (!taskId || isTerminal(state))
      return contextId && this.#commandLine("send", flagText("context-id", contextId), '"<message>"');
    if (isInterrupted(state)) return this.#commandLine("send", flagText("task-id", taskId), '"<reply>"');
    return this.getCommand(task);
  }

  /** The command that shows a task once it has settled. */
  getCommand({ taskId }: TaskRef): string | undefined {
    const id = taskId?.startsWith("-") ? flagText("task-id", taskId) : shellWord(taskId ?? "");
    return taskId && this.#commandLine("task get", "--wait", id);
  }

  #commandLine(command: string, ...rest: string[]): string {
    const { settings } = this;
    const repeated = SETTING_NAMES.filter(
      (name) => SETTINGS[name].neededToResume && settings.source(name)?.kind === "flag",
    ).flatMap((name) =>
      settings.all(name).map((value) => (SETTINGS[name].value ? flagText(name, value) : `--${name}=${value}`)),
    );
    return ["typed-a2a", command, ...repeated, ...rest].join(" ");
  }

  /** Says on stderr that a task did not simply complete, and how to go on. */
  advise(task: TaskRef): void {
    if (task.state === "TASK_STATE_COMPLETED") return;
    if (isTerminal(task.state)) this.screen.warn(`The task ended in ${task.state}.`);
    else if (isInterrupted(task.state)) this.screen.warn(`The task waits for you in ${task.state}.`);
    if (!isTerminal(task.state)) this.noteNext(task);
  }

  /** Prints the command that goes on with a task. One that approves names the calls, so that it can approve no later one. */
  noteNext(task: TaskRef): void {
    const { taskId = "", approvals = [] } = task;
    if (approvals.length === 0) {
      const next = this.nextCommand(task);
      if (next) this.screen.note(`Resume: ${next}`);
      return;
    }
    const send = this.#commandLine("send", flagText("task-id", taskId));
    this.screen.note(`To approve: ${send} ${approvals.map(({ id }) => `--approve=${shellWord(id)}`).join(" ")}`);
    this.screen.note(`To deny: ${send} --deny`);
  }
}

function flagText(name: string, value: string): string {
  return `--${name}${value.startsWith("-") ? "=" : " "}${shellWord(value)}`;
}
