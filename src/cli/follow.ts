import type { Message, Task } from "../../generated/types.js";
import type { Update } from "../answer/update.js";
import { printable } from "../core/errors.js";
import type { Call, Interceptor } from "../core/transport.js";
import type { Result, Run } from "../task/run.js";
import { watchReplies } from "./interceptors.js";
import { json } from "./output/format.js";
import { eventsView, jsonLinesView, liveView, summaryView, type View } from "./output/views.js";
import type { Session } from "./session.js";

const IDLE_MS = 300;

/** Shows a run until it settles, with progress on a terminal. */
export async function follow(session: Session, run: Run, view?: View): Promise<Result> {
  const { screen } = session;
  let last: Update | undefined;
  let result: Result | undefined;
  let said = "";
  const endProgress = screen.progress(() =>
    last ? `${last.state} ${printable(said, 200)}` : "waiting for the agent's first answer",
  );
  // If this write fails, so does the next, which is awaited.
  const idle = view?.idle && setTimeout(() => screen.print(view.idle?.() ?? "").catch(() => {}), IDLE_MS);
  try {
    for await (const update of run) {
      last = update;
      if (update.progress) idle?.refresh();
      session.task = update;
      said = update.progress || said;
      const text = view?.update(update);
      if (text) await screen.print(text);
    }
    result = await run.result();
    session.task = result;
    return result;
  } finally {
    clearTimeout(idle);
    endProgress();
    await screen.print(view?.end(result, last) ?? "");
  }
}

/** The view that the flags ask for. `document` is what `-o json` prints at the end. */
export function chooseView(
  session: Session,
  document: (result: { task: Task | undefined; message: Message | undefined }) => unknown,
  isLive = session.isOn("stream"),
): View | undefined {
  if (session.isOn("raw")) return undefined;
  if (!session.isJson && !isLive) return summaryView(session.verbose);
  if (!session.isJson) return session.verbose ? eventsView() : liveView();
  if (session.isOn("stream")) return jsonLinesView();
  return { update: () => "", end: (result) => (result ? json(document(result), false) : "") };
}

/**
 * For --raw. Replies before the first message is sent are the client's own preparation, and are left out.
 * With --stream the output is a capture of one call, so the reads with which the client recovers are left out too.
 */
export function rawOutput(session: Session, sendsFirst: boolean): Interceptor[] {
  const isCapture = session.isOn("stream");
  let first: Call | undefined;
  const printer = watchReplies((_, call, payload) => {
    if (call.method.response === "AgentCard") return undefined;
    if (!sendsFirst || !call.method.read) first ??= call;
    return (isCapture ? call === first : first) && session.screen.print(json(payload ?? null, true));
  });
  return session.isOn("raw") ? [printer] : [];
}
