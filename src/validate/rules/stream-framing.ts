import type { Rule } from "./rule.js";

/** How a stream's events are set apart. `"records"` are those that begin with the byte 0x1E. */
export type Framing = "events" | "records" | "json";

export const framingRules: readonly Rule<Framing>[] = [
  {
    name: "stream-framing",
    severity: "warning",
    section: "9.1",
    reason:
      "A stream is server-sent events with plain JSON as their data. Most clients read nothing from JSON Lines, unframed JSON, or JSON behind the byte 0x1E.",
    check(framing, report) {
      if (framing === "records") report("", "the events begin with the byte 0x1E. Send plain server-sent events.");
      if (framing === "json") report("", 'the events are bare JSON. Send each behind "data:", and then a blank line.');
    },
  },
];
