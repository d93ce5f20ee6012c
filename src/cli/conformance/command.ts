import type { AgentCommand } from "../command.js";
import { formats } from "../flags.js";

export const conformanceCommand: AgentCommand = {
  name: "conformance",
  summary: "check a live agent against the protocol",
  details:
    "It sends real messages on each interface, and cancels the tasks that it leaves unfinished.\n" +
    "--timeout bounds each call and each wait (default: 30s). Exit status: 1 if a check fails.",
  flags: {
    text: { value: "text", help: "what to say to the agent", default: "Hello" },
    "slow-text": { value: "text", help: "a message that keeps the agent working for a while" },
    "question-text": { value: "text", help: "a message that makes the agent ask a question" },
    skip: { value: "check", help: "leave out a check, by its id", repeats: true },
    strict: { help: "fail on warnings too" },
    output: formats("text", "json", "junit"),
  },
  isLongRunning: true,
  load: async () => (await import("./run.js")).conformance,
};
