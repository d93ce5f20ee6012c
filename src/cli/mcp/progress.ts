import type { Update } from "../../answer/update.js";
import { printable } from "../../core/errors.js";
import { stateName } from "../../tools/report.js";

const PAUSE_MS = 250;
const HEARTBEAT_MS = 10_000;

/** Progress must grow, also when a call is repeated under the same token, so all calls share one count. */
let count = 0;

interface Progress {
  update(update: Update): void;
  stop(): void;
}

/**
 * Reports the latest update a few times a second at most, however fast the agent is and however slowly the client
 * reads. It also repeats itself now and then, since a client may time out on silence.
 */
export function reportProgress(send: (step: { progress: number; message: string }) => Promise<void>): Progress {
  let latest: Update | undefined;
  let sent: Update | undefined;
  let silentMs = 0;
  let isSending = false;

  function sendIfDue(): void {
    if (isSending || (latest === sent && silentMs < HEARTBEAT_MS)) return;
    [sent, silentMs, isSending] = [latest, 0, true];
    // A client that has gone is no fault of the task's.
    void send({ progress: ++count, message: describe(latest) })
      .catch(() => {})
      .then(() => (isSending = false));
  }

  const timer = setInterval(() => {
    silentMs += PAUSE_MS;
    sendIfDue();
  }, PAUSE_MS);
  return {
    update(update: Update): void {
      latest = update;
      if (!sent) sendIfDue();
    },
    stop: () => clearInterval(timer),
  };
}

function describe(update: Update | undefined): string {
  if (!update) return "waiting for the agent";
  if (update.kind === "artifact" || update.answerText) return "receiving output";
  return stateName(update.state) + (update.progress && `: ${printable(update.progress, 200)}`);
}
