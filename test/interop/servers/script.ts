import { setTimeout as sleep } from "node:timers/promises";

/** What the scripted model does next. Each framework's model turns these into its own events. */
export type Step =
  { reasoning: string } | { text: string } | { call: { id: string; name: string; input: { city: string } } };

/** What the framework shows its model. */
export interface Prompt {
  /** The user's messages in this conversation, oldest first. */
  asked: string[];
  /** What the tool gave, if the last message is a tool's result. */
  toolResult: unknown;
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
/** A tool that a person must approve. Only the ADK server has it. */
export const GUARDED_TOOL = { name: "book_trip", description: "Books a trip to a city.", result: { booking: "TP-42" } };
export const BOOKED = "Your trip is booked.";
export const NOT_BOOKED = "Nothing was booked.";

/** What each agent of a ParallelAgent says. */
export const BRANCHES = {
  flights:
    "The flight leaves at 9 and the total is 100 euros, with a bag and a seat by the window on each of its two legs.",
  hotels: "The hotel is by the river, and has a room for all three of the nights that you asked for.",
};

/** The answer to `long <count>`. No two of its words are the same, so a loss or a repeat shows. */
export const longAnswer = (count = 100) => Array.from({ length: count }, (_, index) => `word${index}`).join(" ");

const holds = new Map<string, PromiseWithResolvers<void>>();

/** The point at which the answer to `hold <key>` stops until it is released. */
export function hold(key: string): PromiseWithResolvers<void> {
  const found = holds.get(key) ?? Promise.withResolvers<void>();
  holds.set(key, found);
  return found;
}

/**
 * The first word of the user's message chooses the answer:
 *
 * - `think` reasons and calls a tool first, and `preamble` speaks and calls a tool first.
 * - `book [city...]` calls the guarded tool once for each city, and says whether it ran.
 * - `recall` quotes the conversation's first message, and `fail` throws.
 * - `hold <key>` stops in mid-answer, and `slow` takes three seconds.
 * - `long [count] [ms]` gives 100 words 50 ms apart, or as many and as fast as it is told.
 * - `say <text>` gives that text in tokens that begin with a space, 50 ms apart.
 */
export async function* script({ asked, toolResult }: Prompt): AsyncGenerator<Step> {
  const [command, ...rest] = (asked.at(-1) ?? "").split(" ");
  const hasToolResult = toolResult !== undefined;
  if (command === "fail") throw new Error(FAILURE);
  if (command === "recall") return yield* words(`You first said: ${asked[0]}`).map((text) => ({ text }));
  if (command === "say") return yield* paced(rest.join(" ").split(/(?= )/), 50);
  if (command === "long") return yield* paced(words(longAnswer(Number(rest[0] ?? 100))), Number(rest[1] ?? 50));
  if (command === "book") {
    if (!hasToolResult) return yield* (rest.length > 0 ? rest : ["Lisbon"]).map((city) => call(GUARDED_TOOL, city));
    const hasRun = JSON.stringify(toolResult).includes(GUARDED_TOOL.result.booking);
    return yield* words(hasRun ? BOOKED : NOT_BOOKED).map((text) => ({ text }));
  }
  if (!hasToolResult && (command === "think" || command === "preamble")) {
    yield* command === "think"
      ? words(REASONING).map((reasoning) => ({ reasoning }))
      : words(PREAMBLE).map((text) => ({ text }));
    return yield call(TOOL, "Lisbon");
  }
  for (const [index, text] of TOKENS.entries()) {
    if (command === "hold" && index === TOKENS_BEFORE_HOLD) await hold(rest[0]).promise;
    if (command === "slow") await sleep(250);
    yield { text };
  }
}

function call({ name }: { name: string }, city: string): Step {
  return { call: { id: crypto.randomUUID(), name, input: { city } } };
}

async function* paced(tokens: string[], pauseMs: number): AsyncGenerator<Step> {
  for (const text of tokens) yield sleep(pauseMs, { text });
}

function words(text: string): string[] {
  return text.split(/(?<= )/);
}
