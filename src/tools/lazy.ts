import type { Agent } from "../connect/agent.js";
import { Scope } from "../core/abort.js";
import { A2AError } from "../core/errors.js";

export interface LazyAgent {
  /** Connects once, however many callers wait. A failure is forgotten, so the next call tries again. */
  get(): Promise<Agent>;
  /** Closes the connection, or gives up making it. A later `get` opens another. */
  close(): Promise<void>;
}

export function lazyAgent(connect: (signal: AbortSignal) => Promise<Agent>): LazyAgent {
  let current: { scope: Scope; agent: Promise<Agent> } | undefined;
  return {
    get(): Promise<Agent> {
      if (current) return current.agent;
      const scope = new Scope();
      current = { scope, agent: scope.race(connect(scope.signal)) };
      current.agent.catch(() => {
        if (current?.scope === scope) current = undefined;
      });
      return current.agent;
    },
    async close(): Promise<void> {
      const closing = current;
      current = undefined;
      closing?.scope.abort(new A2AError("CLOSED", "The agent was closed while it was connecting."));
      await (await closing?.agent.catch(() => undefined))?.close();
    },
  };
}
