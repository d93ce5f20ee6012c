import type { AgentCard } from "../../generated/types.js";
import type { Step, Turn } from "./script.js";

const SLOW_STEPS = 30;
const MOST_CHUNKS = 50;
const WORD_MS = 50;
const STORY =
  "Once there was an agent that answered one word at a time. Its callers did not mind, because each word reached " +
  "them as soon as it was written. One day the network failed in the middle of a sentence. The agent went on " +
  "writing, the callers came back, and not a word was lost or said twice.";

/** The card that goes with `demoScript`, as `mockAgent`'s `card`. */
export const demoCard: Pick<AgentCard, "name" | "description" | "skills"> = {
  name: "Demo agent",
  description:
    'Echoes what it is told. Begin with "story", "file", "ask", "fail" or "slow" to see live text, a file, a question, a failure or a long task.',
  skills: [
    {
      id: "echo",
      name: "Echo",
      description: "Repeats a message in chunks, with its files and data.",
      tags: ["demo"],
      examples: ["Hello there", "story", "file", "ask", "fail", "slow"],
    },
  ],
};

const wordsOf = (text: string, limit?: number): string[] => text.split(/(?<=\s)(?=\S)/, limit);

/**
 * Echoes in chunks. A first word of "story" gives 3 s of live text, "file" a text file, "ask" a question, "fail" a
 * failure, and "slow" 30 s of work.
 */
export function* demoScript({ text, message }: Turn): Generator<Step, Step | undefined> {
  const word = /\w+/.exec(text)?.[0].toLowerCase();
  if (word === "ask") return { ask: "What should I echo?" };
  if (word === "fail") return { fail: "Failed, as you asked." };
  if (word === "file")
    return ["Here is a story.", { raw: btoa(STORY), filename: "story.txt", mediaType: "text/plain" }];
  if (word === "story") return void (yield* wordsOf(STORY).flatMap((token) => [token, { delayMs: WORD_MS }]));
  for (let step = 1; word === "slow" && step <= SLOW_STEPS; step++) {
    yield { progress: `Step ${step} of ${SLOW_STEPS}` };
    yield { delayMs: 1000 };
  }
  const words = wordsOf(text, MOST_CHUNKS);
  yield* [...words, text.slice(words.join("").length)].filter(Boolean);
  yield* message.parts.filter((part) => part.text === undefined);
  return undefined;
}
