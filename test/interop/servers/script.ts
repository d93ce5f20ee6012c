import { setTimeout as sleep } from "node:timers/promises";

/** What the scripted model does next. Each framework's model turns these into its own events. */
export type Step = { reasoning: string } | { text: string } | { call: { id: string; input: { city: string } } };

/** What the framework shows its model. */
export interface Prompt {
  /** The user's messages in this conversation, oldest first. */
  asked: string[];
  hasToolResult: boolean;
}

const TOKENS = ["It ", "is ", "very ", "very ", "warm", ": 21", "°C ", "in ", "Lis", "bon", " 🌞", "."];
const TOKENS_BEFORE_HOLD = 5;
export const ANSWER = TOKENS.join("");
export const PREAMBLE = "Let me check.";
export const REASONING = "The user wants the weather.";
export const FAILURE = "The model is overloaded";
export const TOOL = {
  name: "get_weather",
  description: "Gives a city's weather.",
  result: { celsius: 21, station: "LPPT" },
};

const holds = new Map<string, PromiseWithResolvers<void>>();

/** The point at which the answer to `hold <key>` stops until it is released. */
export function hold(key: string): PromiseWithResolvers<void> {
  const found = holds.get(key) ?? Promise.withResolvers<void>();
  holds.set(key, found);
  return found;
}

/**
 * The first word of the user's message chooses the answer:
 * `think` reasons and calls a tool first, `preamble` speaks and calls a tool first, `recall` quotes the conversation's
 * first message, `fail` throws, `hold <key>` stops in mid-answer, and `slow` takes three seconds, for trials by hand.
 */
export async function* script({ asked, hasToolResult }: Prompt): AsyncGenerator<Step> {
  const [command, key = ""] = (asked.at(-1) ?? "").split(" ");
  if (command === "fail") throw new Error(FAILURE);
  if (command === "recall") return yield* words(`You first said: ${asked[0]}`).map((text) => ({ text }));
  if (!hasToolResult && (command === "think" || command === "preamble")) {
    yield* command === "think"
      ? words(REASONING).map((reasoning) => ({ reasoning }))
      : words(PREAMBLE).map((text) => ({ text }));
    return yield { call: { id: crypto.randomUUID(), input: { city: "Lisbon" } } };
  }
  for (const [index, text] of TOKENS.entries()) {
    if (command === "hold" && index === TOKENS_BEFORE_HOLD) await hold(key).promise;
    if (command === "slow") await sleep(250);
    yield { text };
  }
}

function words(text: string): string[] {
  return text.split(/(?<= )/);
}
