import type { Agent } from "../../connect/agent.js";
import { SharedConnection } from "../../connect/lazy-agent.js";
import { printable } from "../../core/errors.js";
import { callerUrl } from "../../core/origins.js";
import { wordsOf } from "../../core/words.js";
import { DEFAULT_WAIT_MS, describeAgent } from "../../tools/agent-tool.js";
import { Calls } from "../../tools/calls.js";
import { LONGEST_NAME, toolName } from "../../tools/names.js";
import type { Screen } from "../output/screen.js";

export interface ServedAgent {
  url: string;
  connect(signal: AbortSignal): Promise<Agent>;
}

/** One agent that hangs must not keep the others off the list. */
const CARD_WAIT_MS = 5000;
/** MCP clients commonly cancel a call after 60 s, which would cancel its task. Before then the model is told to resume. */
const CALL_WAIT_MS = 50_000;
const CALL_SETTINGS = { waitMs: CALL_WAIT_MS, timeoutMs: DEFAULT_WAIT_MS + 1000, hasOneUser: true };

interface Entry {
  /** The URL's host, since the rest of it may hold a secret. */
  label: string;
  agent: SharedConnection;
  calls: Calls;
  /** Given once and kept, even if the agent was down then, because the model has seen it. */
  name?: string;
}

/** The agents as named tools. One that is down is still listed, and is tried again when it is used. */
export class Catalogue {
  #entries: Entry[];
  #screen: Screen;

  constructor(agents: readonly ServedAgent[], screen: Screen) {
    this.#entries = agents.map(({ url, connect }) => {
      const agent = new SharedConnection(connect);
      return { label: labelOf(url), agent, calls: new Calls((options) => agent.get(options), CALL_SETTINGS) };
    });
    this.#screen = screen;
  }

  async list(): Promise<{ name: string; description: string }[]> {
    const reached = await Promise.all(this.#entries.map((entry) => this.#tryToReach(entry)));
    return this.#entries.map((entry, index) => {
      const agent = reached[index];
      entry.name ??= this.#freeName(slug(agent?.card.name ?? "") || slug(entry.label) || "agent");
      const description = agent
        ? describeAgent(agent.card)
        : `Sends a message to the agent at ${entry.label} and waits for its answer. Its card could not be read just now.`;
      return { name: entry.name, description };
    });
  }

  async find(tool: string): Promise<Calls | undefined> {
    if (this.#entries.some(({ name }) => name === undefined)) await this.list();
    return this.#entries.find(({ name }) => name === tool)?.calls;
  }

  async close(): Promise<void> {
    await Promise.all(this.#entries.map(({ agent }) => agent.close()));
  }

  #tryToReach({ agent, label }: Entry): Promise<Agent | undefined> {
    return agent.get({ signal: AbortSignal.timeout(CARD_WAIT_MS) }).catch((error: unknown) => {
      this.#screen.warn(`Could not connect to ${label}; it will be tried again. ${printable(wordsOf(error))}`);
      return undefined;
    });
  }

  #freeName(base: string): string {
    for (let count = 1; ; count++) {
      const name = toolName(count === 1 ? base : `${base}_${count}`);
      if (!this.#entries.some((entry) => entry.name === name)) return name;
    }
  }
}

function labelOf(url: string): string {
  try {
    return callerUrl("The agent", url).host;
  } catch {
    // Such as the path of a card on disk.
    return "an address given on the command line";
  }
}

function slug(text: string): string {
  const words =
    text
      .slice(0, 200)
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words
    .join("_")
    .slice(0, LONGEST_NAME - "_999".length)
    .replace(/_$/, "");
}
