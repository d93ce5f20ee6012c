export type { MethodName } from "../generated/methods.js";
export type { paths as OpenApiPaths } from "../generated/openapi-paths.js";
export type * from "../generated/types.js";
export type { Update } from "./answer/update.js";
export type { Version } from "./card/interfaces.js";
export type { Auth, AuthContext, Secret, SecretProvider } from "./client/auth.js";
export {
  defineExtension,
  type Extension,
  type ExtensionDefinition,
  type ExtensionOption,
  type ExtensionUse,
} from "./client/extension.js";
export type { CallOptions } from "./client/session.js";
export type { Agent } from "./connect/agent.js";
export { connect } from "./connect/connect.js";
export { type LazyAgent, lazyAgent } from "./connect/lazy-agent.js";
export type { ConnectOptions } from "./connect/options.js";
export { type Approval, approvalPart } from "./core/approvals.js";
export type { Binding } from "./core/bindings.js";
export { A2AError, type ErrorCode, type Issue } from "./core/errors.js";
export type { LimitOptions, Limits } from "./core/limits.js";
export type { TlsOptions } from "./core/network.js";
export { type FileOptions, type FilePart, filePart, partBytes } from "./core/parts.js";
export type { Method } from "./core/protocol.js";
export { isSettled, isTerminal } from "./core/states.js";
export type { Call, Interceptor, ResponseHead, Transport } from "./core/transport.js";
export type { Checkpoint } from "./task/checkpoint.js";
export type { Input, ResumeOptions, SendOptions } from "./task/options.js";
export type { ResultValues } from "./task/result-values.js";
export type { Result, Run } from "./task/run.js";
