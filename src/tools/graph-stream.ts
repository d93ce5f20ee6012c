import { isObject } from "../core/json.js";
import type { AgentMessage } from "./messages.js";

/** The methods that we call on the callback manager in a LangGraph node's config, which saves importing LangChain. */
interface Callbacks {
  handleChatModelStart(model: object, messages: unknown[][]): Promise<ModelRun[]>;
}

interface ModelRun {
  runId: string;
  handleLLMNewToken(token: string): Promise<void>;
  handleLLMEnd(output: object): Promise<void>;
  handleLLMError(error: unknown): Promise<void>;
}

/**
 * Reports an answer to LangChain's callbacks as a chat model would, because `streamMode: "messages"` is fed from them.
 * `produce` passes each piece of the text to `say`.
 */
export async function asChatModel(
  name: string,
  callbacks: unknown,
  produce: (say?: (text: string) => void) => Promise<AgentMessage>,
): Promise<AgentMessage> {
  const model = { lc: 1, type: "not_implemented", id: ["typed-a2a", name] };
  const [run] = isCallbacks(callbacks) ? await callbacks.handleChatModelStart(model, [[]]) : [];
  if (!run) return produce();
  let said = "";
  let told = Promise.resolve();
  const say = (text: string): void => {
    if (!text) return;
    said += text;
    told = told.then(() => run.handleLLMNewToken(text));
    // A handler's error is thrown below, where this is awaited.
    told.catch(() => {});
  };
  try {
    // LangGraph gives the pieces this id. A client that gets the state too then shows the answer once.
    const message = { ...(await produce(say)), id: `run-${run.runId}` };
    const { content } = message;
    say(content.startsWith(said) ? content.slice(said.length) : said.endsWith(content) ? "" : `\n${content}`);
    await told;
    await run.handleLLMEnd({ generations: [[{ text: content, message }]] });
    return message;
  } catch (error) {
    await run.handleLLMError(error);
    throw error;
  }
}

function isCallbacks(value: unknown): value is Callbacks {
  return isObject(value) && typeof value.handleChatModelStart === "function";
}
