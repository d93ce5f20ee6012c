import manifest from "../../../package.json" with { type: "json" };
import type { Agent } from "../../connect/agent.js";
import { quote } from "../../core/errors.js";
import { isObject } from "../../core/json.js";
import { callAgent } from "../../tools/agent-tool.js";
import { inputJsonSchema } from "../../tools/input.js";
import { render } from "../../tools/report.js";
import { usageError } from "../failure.js";
import { Catalogue } from "./catalogue.js";
import { reportProgress } from "./progress.js";

const PEER = "@modelcontextprotocol/sdk";
/** MCP clients commonly cancel a call after 60 s, which would cancel its task. Before then the model is told to resume. */
const WAIT_MS = 50_000;

/** Serves each agent as an MCP tool on standard input and output, until the input ends. */
export async function serveMcp(agents: { url: string; connect: () => Promise<Agent> }[]): Promise<void> {
  const [{ Server }, { StdioServerTransport }, types] = await Promise.all([
    import("@modelcontextprotocol/sdk/server/index.js"),
    import("@modelcontextprotocol/sdk/server/stdio.js"),
    import("@modelcontextprotocol/sdk/types.js"),
  ]).catch(explainMissingPeer);
  // The high-level server takes only zod schemas.
  const server = new Server({ name: "typed-a2a", version: manifest.version }, { capabilities: { tools: {} } });
  const catalogue = new Catalogue(agents);
  const calls = new Set<Promise<unknown>>();

  server.setRequestHandler(types.ListToolsRequestSchema, async () => ({
    tools: (await catalogue.list()).map((tool) => ({ ...tool, inputSchema: inputJsonSchema() })),
  }));

  server.setRequestHandler(types.CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const agent = await catalogue.find(params.name);
    if (!agent) throw new types.McpError(types.ErrorCode.InvalidParams, `There is no tool ${quote(params.name)}.`);
    const progressToken = params._meta?.progressToken;
    const progress =
      progressToken === undefined
        ? undefined
        : reportProgress((step) =>
            sendNotification({ method: "notifications/progress", params: { progressToken, ...step } }),
          );
    const options = { abortSignal: signal, onUpdate: progress?.update };
    const call = callAgent(agent.get, params.arguments ?? {}, { waitMs: WAIT_MS }, options);
    calls.add(call);
    try {
      const report = await call;
      return { content: [{ type: "text", text: render(report, undefined) }], isError: report.isError };
    } finally {
      calls.delete(call);
      progress?.stop();
    }
  });

  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
  });
  // The transport does not notice that its client has gone. Closing aborts the calls in flight.
  process.stdin.once("end", () => void server.close());
  await server.connect(new StdioServerTransport());
  await closed;
  await Promise.allSettled(calls);
  await catalogue.close();
  // A card that is still being fetched must not keep the process for a client that has gone.
  setTimeout(() => process.exit(), 500).unref();
}

function explainMissingPeer(error: unknown): never {
  if (!isObject(error) || error.code !== "ERR_MODULE_NOT_FOUND") throw error;
  throw usageError("The mcp command needs one more package.", `Run: npm install ${PEER}`);
}
