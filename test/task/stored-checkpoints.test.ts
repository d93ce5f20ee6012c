import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { collect } from "../support/payloads.js";
import { connectTo, inVirtualTime, taskAfter, useVirtualTime } from "./timed-agent.js";

useVirtualTime();

/**
 * Runs as the release of that format recorded them, one on each line. They must never be written again.
 * `writes` is what reached the agent's `store`, and `text` is the answer. `steps` has an entry for each update: its
 * `checkpoint`, the text `given` up to there, and how many of the `writes` had been made.
 */
const runsOf = (version) =>
  readFileSync(new URL(`checkpoints-v${version}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** An agent whose store has made `count` of a run's writes, and makes one more every two seconds. */
function agentAt({ writes, store }, count) {
  const began = Date.now();
  const unary = async () => taskAfter(writes.slice(0, count + Math.floor((Date.now() - began) / 2000)), store);
  return connectTo({ unary }, { streaming: false });
}

const joined = (updates) => updates.map(({ answerText }) => answerText).join("");

describe.each([1, 2])("a stored checkpoint of version %i", (version) => {
  describe.each(runsOf(version).map((run) => [run.name, run]))("from %s", (name, recorded) => {
    const { text, writes, steps } = recorded;
    const { state } = taskAfter(writes).status;

    test.each([
      ["as it stood", (step) => step.writes],
      ["that has settled since", () => writes.length],
    ])("loses and repeats nothing of a task %s", async (_, countFor) => {
      const outcomes = [];
      for (const step of steps) {
        expect(step.checkpoint.version).toBe(version);
        const agent = await agentAt(recorded, countFor(step));
        const run = agent.resume(step.checkpoint);
        const rest = joined(await inVirtualTime(collect(run)));
        const result = await run.result();
        // The checkpoint that today's code writes at the end must leave nothing to give.
        const again = joined(await inVirtualTime(collect(agent.resume(run.checkpoint()))));
        outcomes.push([`${step.given}‸${rest}${again && `‸${again}`}`, result.state, result.text]);
      }
      const right = steps.map((step) => {
        // A version that was replaced before the reader had any of it is gone.
        const isGone = name === "a replaced artifact" && step.given === "" && countFor(step) === writes.length;
        return [`${step.given}‸${isGone ? text : steps.at(-1).given.slice(step.given.length)}`, state, text];
      });
      expect(outcomes).toEqual(right);
    });
  });
});
