import type { CallToolRequest, Server, ServerContext } from "@modelcontextprotocol/server";
import manifest from "../../../package.json" with { type: "json" };
import { quote } from "../../core/errors.js";
import { isObject, type JsonObject } from "../../core/json.js";
import type { Calls } from "../../tools/calls.js";
import { MOST_ROUNDS } from "../../tools/follow-run.js";
import { inputJsonSchema } from "../../tools/input.js";
import { type Report, render } from "../../tools/report.js";
import { usageError } from "../failure.js";
import type { Screen } from "../output/screen.js";
import { Catalogue, type ServedAgent } from "./catalogue.js";
import { canAsk, decisionIn, questionsFor } from "./elicitation.js";
import { reportProgress } from "./progress.js";

/** Serves each agent as an MCP tool on standard input and output, until the input ends. */
export async function serveMcp(agents: readonly ServedAgent[], screen: Screen): Promise<void> {
  const sdk = await loadSdk();
  const catalogue = new Catalogue(agents, screen);
  const calls = new Set<Promise<unknown>>();

  // The SDK makes a server when the client's first message has shown which revision it speaks.
  function createServer(): Server {
    const server = new sdk.Server(
      { name: "typed-a2a", version: manifest.version },
      { capabilities: { tools: {} }, inputRequired: { maxRounds: MOST_ROUNDS } },
    );
    server.setRequestHandler("tools/list", async () => ({
      tools: (await catalogue.list()).map((tool) => ({ ...tool, inputSchema: inputJsonSchema() })),
    }));
    server.setRequestHandler("tools/call", async ({ params }, { mcpReq: request }) => {
      const agent = await catalogue.find(params.name);
      if (!agent) throw new sdk.ProtocolError(sdk.INVALID_PARAMS, `There is no tool ${quote(params.name)}.`);
      const call = callTool(agent, params, request);
      calls.add(call);
      const report = await call.finally(() => calls.delete(call));
      // A client of 2026 states its capabilities in each request, and an older one when it connects.
      const envelope: JsonObject = request.envelope ?? {};
      const capabilities = envelope[sdk.CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
      const questions = questionsFor(params.name, report.approvals ?? [], request.inputResponses ?? {});
      // The call comes again with the person's answers. For an older client, the SDK asks and repeats the call itself.
      if (questions && canAsk(capabilities))
        return sdk.inputRequired({ inputRequests: questions, requestState: report.taskId });
      return { content: [{ type: "text", text: render(report) }], isError: report.isError };
    });
    return server;
  }

  const connection = sdk.serveStdio(createServer);
  await new Promise((resolve) => process.stdin.once("end", resolve).once("close", resolve));
  // Closing aborts the calls in flight, which then cancel their tasks.
  await connection.close();
  await Promise.allSettled(calls);
  await catalogue.close();
}

async function callTool(
  agent: Calls,
  params: CallToolRequest["params"],
  { signal, notify, requestState, inputResponses = {} }: ServerContext["mcpReq"],
): Promise<Report> {
  const progressToken = params._meta?.progressToken;
  const progress =
    progressToken === undefined
      ? undefined
      : reportProgress((step) => notify({ method: "notifications/progress", params: { progressToken, ...step } }));
  // A repeated call must not send its message again. The state is unsigned, since a client may name any task anyway.
  const taskId = requestState<string>();
  try {
    const input = taskId === undefined ? (params.arguments ?? {}) : { task_id: taskId };
    return await agent.call(input, { signal, onUpdate: progress?.update }, (approval) =>
      decisionIn(inputResponses, approval),
    );
  } finally {
    progress?.stop();
  }
}

const PEER = "@modelcontextprotocol/server";
const NOT_INSTALLED = ["ERR_MODULE_NOT_FOUND", "ERR_PACKAGE_PATH_NOT_EXPORTED"];

type Sdk = typeof import("@modelcontextprotocol/server") & typeof import("@modelcontextprotocol/server/stdio");

async function loadSdk(): Promise<Sdk> {
  try {
    const sdk = {
      ...(await import("@modelcontextprotocol/server")),
      ...(await import("@modelcontextprotocol/server/stdio")),
    };
    // Early versions have the same entries, without these.
    if (typeof sdk.serveStdio === "function" && typeof sdk.inputRequired === "function") return sdk;
  } catch (error) {
    if (!isObject(error) || !NOT_INSTALLED.includes(String(error.code))) throw error;
  }
  throw usageError(`The mcp command needs version 2 of ${PEER}.`, `Run: npm install ${PEER}@2`);
}
