import { type Check, type CheckInfo, Skip } from "../check.js";
import type { FormCheck } from "../form-check.js";
import type { Probe } from "../probe.js";
import { CAPABILITY_CHECKS } from "./capabilities.js";
import { CARD_CHECKS } from "./card.js";
import { CREDENTIAL_CHECKS } from "./credentials.js";
import { ERROR_CHECKS } from "./errors.js";
import { FORM_CHECKS } from "./forms.js";
import { INTERFACE } from "./interface.js";
import { LISTING_CHECKS } from "./listing.js";
import { FOLLOW_UP_CHECKS, MESSAGE_CHECKS, OPENING_CHECKS } from "./messages.js";
import { REQUEST_CHECKS } from "./requests.js";
import { STREAM_CHECKS } from "./streams.js";
import { TASK_CHECKS } from "./tasks.js";
import { WEBHOOK_CHECKS } from "./webhooks.js";

function onEveryReply({ inspect, ...info }: FormCheck): Check<Probe> {
  return {
    ...info,
    run(probe) {
      const verdicts = probe.replies.map((reply) => inspect(reply, probe)).filter((faults) => faults !== undefined);
      if (verdicts.length === 0) throw new Skip("no reply had anything to judge");
      return verdicts.flat();
    },
  };
}

/** In order: lists are read before other checks add to the context, and forms are judged once every reply is in. */
export const PROBE_CHECKS: readonly Check<Probe>[] = [
  ...OPENING_CHECKS,
  ...LISTING_CHECKS,
  ...MESSAGE_CHECKS,
  ...TASK_CHECKS,
  ...STREAM_CHECKS,
  ...WEBHOOK_CHECKS,
  ...FOLLOW_UP_CHECKS,
  ...CAPABILITY_CHECKS,
  ...CREDENTIAL_CHECKS,
  ...REQUEST_CHECKS,
  ...[...FORM_CHECKS, ...ERROR_CHECKS].map(onEveryReply),
];

export const ALL_CHECKS: readonly CheckInfo[] = [...CARD_CHECKS, INTERFACE, ...PROBE_CHECKS];
