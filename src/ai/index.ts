export type { AgentChunk, AgentDataParts, AgentMetadata } from "./chunks.js";
export { type ChatMessage, fromUIMessage } from "./from-ui-message.js";
export { toUIMessageStream, type UIStreamOptions } from "./to-ui-message-stream.js";
