// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
/**
 * The part of a request that carries an API key.
 */
export type APIKeyLocation = "header" | "query" | "cookie";
/**
 * A file, given as its bytes or as its address.
 */
export type FileContent = FileWithBytes | FileWithUri;
/**
 * One piece of content, told by its kind.
 */
export type Part = TextPart | FilePart | DataPart;
/**
 * Who sent a message.
 */
export type Role = "user" | "agent";
/**
 * The names of OAuth scopes. Other schemes have an empty list.
 */
export type Scopes = string[];
/**
 * One way to sign in, told by its type.
 */
export type SecurityScheme =
  | APIKeySecurityScheme
  | HTTPAuthSecurityScheme
  | OAuth2SecurityScheme
  | OpenIdConnectSecurityScheme
  | MutualTLSSecurityScheme;
/**
 * The result of message/send.
 */
export type SendMessageResult = Task | Message;
/**
 * The result in one event of a stream, told by its kind.
 */
export type StreamResponse = Task | Message | TaskStatusUpdateEvent | TaskArtifactUpdateEvent;
/**
 * All the webhooks of a task.
 */
export type TaskPushNotificationConfigList = TaskPushNotificationConfig[];
/**
 * Where a task is in its life.
 */
export type TaskState =
  | "submitted"
  | "working"
  | "input-required"
  | "auth-required"
  | "completed"
  | "canceled"
  | "failed"
  | "rejected"
  | "unknown";

/**
 * Every protocol type, by name.
 */
export interface Types {
  APIKeyLocation: APIKeyLocation;
  APIKeySecurityScheme: APIKeySecurityScheme;
  AgentCapabilities: AgentCapabilities;
  AgentCard: AgentCard;
  AgentCardSignature: AgentCardSignature;
  AgentExtension: AgentExtension;
  AgentInterface: AgentInterface;
  AgentProvider: AgentProvider;
  AgentSkill: AgentSkill;
  Artifact: Artifact;
  AuthorizationCodeOAuthFlow: AuthorizationCodeOAuthFlow;
  ClientCredentialsOAuthFlow: ClientCredentialsOAuthFlow;
  DataPart: DataPart;
  DeleteTaskPushNotificationConfigParams: DeleteTaskPushNotificationConfigParams;
  FileContent: FileContent;
  FilePart: FilePart;
  FileWithBytes: FileWithBytes;
  FileWithUri: FileWithUri;
  GetTaskPushNotificationConfigParams: GetTaskPushNotificationConfigParams;
  HTTPAuthSecurityScheme: HTTPAuthSecurityScheme;
  ImplicitOAuthFlow: ImplicitOAuthFlow;
  ListTaskPushNotificationConfigParams: ListTaskPushNotificationConfigParams;
  Message: Message;
  MessageSendConfiguration: MessageSendConfiguration;
  MessageSendParams: MessageSendParams;
  MutualTLSSecurityScheme: MutualTLSSecurityScheme;
  OAuth2SecurityScheme: OAuth2SecurityScheme;
  OAuthFlows: OAuthFlows;
  OpenIdConnectSecurityScheme: OpenIdConnectSecurityScheme;
  Part: Part;
  PasswordOAuthFlow: PasswordOAuthFlow;
  PushNotificationAuthenticationInfo: PushNotificationAuthenticationInfo;
  PushNotificationConfig: PushNotificationConfig;
  Role: Role;
  Scopes: Scopes;
  SecurityRequirement: SecurityRequirement;
  SecurityScheme: SecurityScheme;
  SendMessageResult: SendMessageResult;
  StreamResponse: StreamResponse;
  Struct: Struct;
  Task: Task;
  TaskArtifactUpdateEvent: TaskArtifactUpdateEvent;
  TaskIdParams: TaskIdParams;
  TaskPushNotificationConfig: TaskPushNotificationConfig;
  TaskPushNotificationConfigList: TaskPushNotificationConfigList;
  TaskQueryParams: TaskQueryParams;
  TaskState: TaskState;
  TaskStatus: TaskStatus;
  TaskStatusUpdateEvent: TaskStatusUpdateEvent;
  TextPart: TextPart;
}
/**
 * Signing in with a key, sent under a name.
 */
export interface APIKeySecurityScheme {
  type: "apiKey";
  description?: string;
  in: APIKeyLocation;
  name: string;
}
/**
 * The optional features that an agent has.
 */
export interface AgentCapabilities {
  streaming?: boolean;
  pushNotifications?: boolean;
  stateTransitionHistory?: boolean;
  extensions?: AgentExtension[];
}
/**
 * What an agent publishes about itself: where it listens, what it can do and how to sign in.
 */
export interface AgentCard {
  name: string;
  description: string;
  url: string;
  preferredTransport?: string;
  additionalInterfaces?: AgentInterface[];
  protocolVersion: string;
  version: string;
  provider?: AgentProvider;
  documentationUrl?: string;
  iconUrl?: string;
  capabilities: AgentCapabilities;
  securitySchemes?: {
    [k: string]: SecurityScheme;
  };
  security?: SecurityRequirement[];
  defaultInputModes: string[];
  defaultOutputModes: string[];
  skills: AgentSkill[];
  supportsAuthenticatedExtendedCard?: boolean;
  signatures?: AgentCardSignature[];
}
/**
 * A detached JWS over a card.
 */
export interface AgentCardSignature {
  protected: string;
  signature: string;
  header?: Struct;
}
/**
 * An extension that an agent understands, named by its URI.
 */
export interface AgentExtension {
  uri: string;
  description?: string;
  required?: boolean;
  params?: Struct;
}
/**
 * A further address of an agent, and the binding that it speaks there.
 */
export interface AgentInterface {
  url: string;
  transport: string;
}
/**
 * Who runs an agent.
 */
export interface AgentProvider {
  organization: string;
  url: string;
}
/**
 * One kind of job that an agent takes on.
 */
export interface AgentSkill {
  id: string;
  name: string;
  description: string;
  tags: string[];
  examples?: string[];
  inputModes?: string[];
  outputModes?: string[];
  security?: SecurityRequirement[];
}
/**
 * Something that a task produced.
 */
export interface Artifact {
  artifactId: string;
  name?: string;
  description?: string;
  parts: Part[];
  extensions?: string[];
  metadata?: Struct;
}
/**
 * A person approves in a browser, and the code is exchanged for a token.
 */
export interface AuthorizationCodeOAuthFlow {
  authorizationUrl: string;
  tokenUrl: string;
  refreshUrl?: string;
  scopes: {
    [k: string]: string;
  };
}
/**
 * A program gets a token with its own id and secret.
 */
export interface ClientCredentialsOAuthFlow {
  tokenUrl: string;
  refreshUrl?: string;
  scopes: {
    [k: string]: string;
  };
}
/**
 * A part that holds a JSON object.
 */
export interface DataPart {
  kind: "data";
  data: Struct;
  metadata?: Struct;
}
/**
 * Names a task, and the webhook to remove from it.
 */
export interface DeleteTaskPushNotificationConfigParams {
  id: string;
  pushNotificationConfigId: string;
  metadata?: Struct;
}
/**
 * A part that holds a file, or points to one.
 */
export interface FilePart {
  kind: "file";
  file: FileContent;
  metadata?: Struct;
}
/**
 * A file whose bytes travel in the part, in base64.
 */
export interface FileWithBytes {
  bytes: string;
  name?: string;
  mimeType?: string;
}
/**
 * A file to fetch from an address.
 */
export interface FileWithUri {
  uri: string;
  name?: string;
  mimeType?: string;
}
/**
 * Names a task, and perhaps one of its webhooks.
 */
export interface GetTaskPushNotificationConfigParams {
  id: string;
  pushNotificationConfigId?: string;
  metadata?: Struct;
}
/**
 * Signing in with the Authorization header.
 */
export interface HTTPAuthSecurityScheme {
  type: "http";
  description?: string;
  scheme: string;
  bearerFormat?: string;
}
/**
 * The browser is handed the token itself.
 */
export interface ImplicitOAuthFlow {
  authorizationUrl: string;
  refreshUrl?: string;
  scopes: {
    [k: string]: string;
  };
}
/**
 * Names the task whose webhooks are wanted.
 */
export interface ListTaskPushNotificationConfigParams {
  id: string;
  metadata?: Struct;
}
/**
 * One turn of a conversation.
 */
export interface Message {
  kind: "message";
  messageId: string;
  role: Role;
  parts: Part[];
  contextId?: string;
  taskId?: string;
  referenceTaskIds?: string[];
  extensions?: string[];
  metadata?: Struct;
}
/**
 * How the caller wants a message handled.
 */
export interface MessageSendConfiguration {
  acceptedOutputModes?: string[];
  blocking?: boolean;
  historyLength?: number;
  pushNotificationConfig?: PushNotificationConfig;
}
/**
 * The params of message/send and message/stream.
 */
export interface MessageSendParams {
  message: Message;
  configuration?: MessageSendConfiguration;
  metadata?: Struct;
}
/**
 * Signing in with a client certificate.
 */
export interface MutualTLSSecurityScheme {
  type: "mutualTLS";
  description?: string;
}
/**
 * Signing in with an OAuth 2.0 token.
 */
export interface OAuth2SecurityScheme {
  type: "oauth2";
  description?: string;
  flows: OAuthFlows;
  oauth2MetadataUrl?: string;
}
/**
 * The ways to get a token. Any number may be offered.
 */
export interface OAuthFlows {
  authorizationCode?: AuthorizationCodeOAuthFlow;
  clientCredentials?: ClientCredentialsOAuthFlow;
  implicit?: ImplicitOAuthFlow;
  password?: PasswordOAuthFlow;
}
/**
 * Signing in through an OpenID Connect provider.
 */
export interface OpenIdConnectSecurityScheme {
  type: "openIdConnect";
  description?: string;
  openIdConnectUrl: string;
}
/**
 * A user's name and password are exchanged for a token.
 */
export interface PasswordOAuthFlow {
  tokenUrl: string;
  refreshUrl?: string;
  scopes: {
    [k: string]: string;
  };
}
/**
 * How the agent signs in to a webhook.
 */
export interface PushNotificationAuthenticationInfo {
  schemes: string[];
  credentials?: string;
}
/**
 * A webhook.
 */
export interface PushNotificationConfig {
  url: string;
  id?: string;
  token?: string;
  authentication?: PushNotificationAuthenticationInfo;
}
/**
 * Schemes that must all be met, each with the scopes that it needs.
 */
export interface SecurityRequirement {
  [k: string]: Scopes;
}
/**
 * Any JSON object.
 */
export interface Struct {
  [k: string]: unknown;
}
/**
 * A piece of work, with its state and what it has produced so far.
 */
export interface Task {
  kind: "task";
  id: string;
  contextId: string;
  status: TaskStatus;
  artifacts?: Artifact[];
  history?: Message[];
  metadata?: Struct;
}
/**
 * A task has produced an artifact, or one more chunk of it.
 */
export interface TaskArtifactUpdateEvent {
  kind: "artifact-update";
  taskId: string;
  contextId: string;
  artifact: Artifact;
  append?: boolean;
  lastChunk?: boolean;
  metadata?: Struct;
}
/**
 * Names a task.
 */
export interface TaskIdParams {
  id: string;
  metadata?: Struct;
}
/**
 * A webhook, with the task that it is for.
 */
export interface TaskPushNotificationConfig {
  taskId: string;
  pushNotificationConfig: PushNotificationConfig;
}
/**
 * Names a task, and how much of its history to give.
 */
export interface TaskQueryParams {
  id: string;
  historyLength?: number;
  metadata?: Struct;
}
/**
 * How a task stands, and what the agent says of that.
 */
export interface TaskStatus {
  state: TaskState;
  message?: Message;
  timestamp?: string;
}
/**
 * A task has a new status. The last event of a stream is marked final.
 */
export interface TaskStatusUpdateEvent {
  kind: "status-update";
  taskId: string;
  contextId: string;
  status: TaskStatus;
  final: boolean;
  metadata?: Struct;
}
/**
 * A part that holds text.
 */
export interface TextPart {
  kind: "text";
  text: string;
  metadata?: Struct;
}
export type TypeName = keyof Types;
