export { type AgentTool, agentTool, type ToolOptions } from "./agent-tool.js";
export type { ToolCallOptions } from "./call-agent.js";
export { cardSummary } from "./card-summary.js";
export type { Approve } from "./follow-run.js";
export { frameOutput } from "./frame.js";
export type { ToolInput } from "./input.js";
export type { AgentMessage, MessagesState } from "./messages.js";
export { parseToolName, toolName } from "./names.js";
export {
  type AgentNode,
  type NodeOptions,
  type RemoteAgent,
  type RemoteAgentOptions,
  type RemoteCallOptions,
  remoteAgent,
} from "./remote-agent.js";
export { RemoteAgentError, type RemoteAnswer } from "./remote-answer.js";
