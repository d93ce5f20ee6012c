export type { ChatAgent, StopResult } from "./chat.js";
export type { AgentChunk, AgentDataParts, AgentMetadata } from "./chunks.js";
export { type ChatMessage, fromUIMessage } from "./from-ui-message.js";
export { type ChatHandler, type ChatHandlerOptions, type ChatUser, chatHandler } from "./handler.js";
export type { ChatStore } from "./store.js";
export { toUIMessageStream, type UIStreamOptions } from "./to-ui-message-stream.js";
export { type AgentTransport, type ChatTransportOptions, chatTransport } from "./transport.js";
