import { isTimestamp } from "../../../generated/formats.js";
import { model } from "../../../generated/model.js";
import type { ListTasksRequest, Task, TaskState } from "../../../generated/types.js";
import { usageError } from "../failure.js";
import { field, json } from "../output/format.js";
import { refOf, refText, taskText } from "../output/task.js";
import type { Session } from "../session.js";

const LARGEST_PAGE = 100;

export async function listTasks(session: Session): Promise<void> {
  const { screen, callOptions, verbose } = session;
  const isAll = session.isOn("all");
  const filter: ListTasksRequest = {
    contextId: session.settings.get("context-id"),
    status: stateNamed(session.flag("status")),
    statusTimestampAfter: timeOf(session.flag("since")),
    pageSize: session.count("page-size") ?? (isAll ? LARGEST_PAGE : undefined),
    pageToken: session.flag("page-token"),
    historyLength: session.count("history"),
    includeArtifacts: session.isOn("with-artifacts") || undefined,
  };
  const agent = await session.connect();
  const page = isAll ? undefined : await agent.listTasks(filter, callOptions);
  const tasks = page?.tasks ?? agent.tasks(filter, callOptions);

  if (session.isJson && !session.isOn("stream")) {
    const all: Task[] = [];
    for await (const task of tasks) all.push(task);
    return screen.print(
      json(page ?? { tasks: all, nextPageToken: "", pageSize: all.length, totalSize: all.length }, false),
    );
  }
  const isDetailed = verbose || filter.includeArtifacts || filter.historyLength;
  const asText = (task: Task): string =>
    isDetailed
      ? taskText(task, { verbose, history: Boolean(filter.historyLength) })
      : refText(refOf(task)) + field("Updated", task.status.timestamp);
  let count = 0;
  for await (const task of tasks) {
    count++;
    await session.show(task, () => `${asText(task)}\n`);
  }
  const next = field("Next page token", page?.nextPageToken);
  if (!session.isJson) await screen.print(field("Total", page?.totalSize || count) + next);
  else if (next) screen.note(next.trim());
}

function timeOf(text: string | undefined): string | undefined {
  if (text === undefined || isTimestamp(text)) return text;
  throw usageError("--since must be a real time in UTC, such as 2026-05-01T00:00:00Z.");
}

/** Takes "input-required" as well as TASK_STATE_INPUT_REQUIRED. */
function stateNamed(name: string | undefined): TaskState | undefined {
  if (name === undefined) return undefined;
  const short = (state: string): string => state.toLowerCase().replaceAll("_", "-").replace("task-state-", "");
  const states = Object.entries(model.enums.TaskState).flatMap(([state, number]) =>
    number ? (state as TaskState) : [],
  );
  const state = states.find((each) => short(each) === short(name));
  if (!state) throw usageError(`--status must be one of ${states.map(short).join(", ")}.`);
  return state;
}
