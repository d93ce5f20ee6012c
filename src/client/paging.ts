import type { Methods } from "../../generated/methods.js";
import type { ListTasksRequest, Task } from "../../generated/types.js";
import { A2AError, quote } from "../core/errors.js";
import type { CallOptions } from "./session.js";

/** Every task that matches. A page is fetched only when the one before has been read. */
export async function* allTasks(
  client: Pick<Methods<CallOptions>, "listTasks">,
  filter: ListTasksRequest = {},
  options?: CallOptions,
): AsyncGenerator<Task, void> {
  const used = new Set<string | undefined>();
  for (let { pageToken } = filter; ; ) {
    used.add(pageToken);
    const { tasks, nextPageToken } = await client.listTasks({ ...filter, pageToken }, options);
    // A page that returns the token it was asked with repeats the page before, so its tasks are not given again.
    if (!nextPageToken || nextPageToken !== pageToken) yield* tasks;
    if (!nextPageToken) return;
    if (used.has(nextPageToken)) {
      throw new A2AError(
        "INVALID_RESPONSE",
        `The agent gave the page token ${quote(nextPageToken)} twice, so its list would never end.`,
      );
    }
    pageToken = nextPageToken;
  }
}
