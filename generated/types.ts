// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
/**
 * An OAuth 2.0 grant: exactly one of its fields.
 */
export type OAuthFlows =
  | {
      /**
       * A person approves in a browser.
       */
      authorizationCode: AuthorizationCodeOAuthFlow;
      clientCredentials?: never;
      implicit?: never;
      password?: never;
      deviceCode?: never;
    }
  | {
      /**
       * A program signs in as itself.
       */
      clientCredentials: ClientCredentialsOAuthFlow;
      authorizationCode?: never;
      implicit?: never;
      password?: never;
      deviceCode?: never;
    }
  | {
      /**
       * The token comes back in a redirect. @deprecated
       */
      implicit: ImplicitOAuthFlow;
      authorizationCode?: never;
      clientCredentials?: never;
      password?: never;
      deviceCode?: never;
    }
  | {
      /**
       * A person's password is traded for a token. @deprecated
       */
      password: PasswordOAuthFlow;
      authorizationCode?: never;
      clientCredentials?: never;
      implicit?: never;
      deviceCode?: never;
    }
  | {
      /**
       * A person approves on another device.
       */
      deviceCode: DeviceCodeOAuthFlow;
      authorizationCode?: never;
      clientCredentials?: never;
      implicit?: never;
      password?: never;
    };
/**
 * One piece of content: exactly one of text, raw, url and data.
 */
export type Part = (
  | {
      /**
       * Content as text.
       */
      text: string;
      raw?: never;
      url?: never;
      data?: never;
    }
  | {
      /**
       * A file's bytes, in base64.
       */
      raw: string;
      text?: never;
      url?: never;
      data?: never;
    }
  | {
      /**
       * Where a file can be downloaded.
       */
      url: string;
      text?: never;
      raw?: never;
      data?: never;
    }
  | {
      /**
       * Content as any JSON value, null included.
       */
      data: Value;
      text?: never;
      raw?: never;
      url?: never;
    }
) & {
  /**
   * Extra values for you, the agent or an extension.
   */
  metadata?: Struct;
  /**
   * A name to save the content under.
   */
  filename?: string;
  /**
   * The content's format, such as image/png.
   */
  mediaType?: string;
};
/**
 * Who wrote a message: the caller (user) or the agent.
 */
export type Role = "ROLE_UNSPECIFIED" | "ROLE_USER" | "ROLE_AGENT";
/**
 * One way to sign in: exactly one of its fields.
 */
export type SecurityScheme =
  | {
      /**
       * Sign in with an API key.
       */
      apiKeySecurityScheme: APIKeySecurityScheme;
      httpAuthSecurityScheme?: never;
      oauth2SecurityScheme?: never;
      openIdConnectSecurityScheme?: never;
      mtlsSecurityScheme?: never;
    }
  | {
      /**
       * Sign in with an Authorization header.
       */
      httpAuthSecurityScheme: HTTPAuthSecurityScheme;
      apiKeySecurityScheme?: never;
      oauth2SecurityScheme?: never;
      openIdConnectSecurityScheme?: never;
      mtlsSecurityScheme?: never;
    }
  | {
      /**
       * Sign in with an OAuth 2.0 token.
       */
      oauth2SecurityScheme: OAuth2SecurityScheme;
      apiKeySecurityScheme?: never;
      httpAuthSecurityScheme?: never;
      openIdConnectSecurityScheme?: never;
      mtlsSecurityScheme?: never;
    }
  | {
      /**
       * Sign in through an OpenID provider.
       */
      openIdConnectSecurityScheme: OpenIdConnectSecurityScheme;
      apiKeySecurityScheme?: never;
      httpAuthSecurityScheme?: never;
      oauth2SecurityScheme?: never;
      mtlsSecurityScheme?: never;
    }
  | {
      /**
       * Sign in with a client certificate.
       */
      mtlsSecurityScheme: MutualTlsSecurityScheme;
      apiKeySecurityScheme?: never;
      httpAuthSecurityScheme?: never;
      oauth2SecurityScheme?: never;
      openIdConnectSecurityScheme?: never;
    };
/**
 * The answer to a message: exactly one of task and message.
 */
export type SendMessageResponse =
  | {
      /**
       * The task that the message started or continued.
       */
      task: Task;
      message?: never;
    }
  | {
      /**
       * A direct answer that needed no task.
       */
      message: Message;
      task?: never;
    };
/**
 * One stream event: exactly one of its fields.
 */
export type StreamResponse =
  | {
      /**
       * The whole task as it stands.
       */
      task: Task;
      message?: never;
      statusUpdate?: never;
      artifactUpdate?: never;
    }
  | {
      /**
       * A message from the agent.
       */
      message: Message;
      task?: never;
      statusUpdate?: never;
      artifactUpdate?: never;
    }
  | {
      /**
       * A change of status.
       */
      statusUpdate: TaskStatusUpdateEvent;
      task?: never;
      message?: never;
      artifactUpdate?: never;
    }
  | {
      /**
       * New output.
       */
      artifactUpdate: TaskArtifactUpdateEvent;
      task?: never;
      message?: never;
      statusUpdate?: never;
    };
/**
 * The stage that a task has reached. Completed, failed, canceled and rejected are final; input-required and auth-required wait for the caller.
 */
export type TaskState =
  | "TASK_STATE_UNSPECIFIED"
  | "TASK_STATE_SUBMITTED"
  | "TASK_STATE_WORKING"
  | "TASK_STATE_COMPLETED"
  | "TASK_STATE_FAILED"
  | "TASK_STATE_CANCELED"
  | "TASK_STATE_INPUT_REQUIRED"
  | "TASK_STATE_REJECTED"
  | "TASK_STATE_AUTH_REQUIRED";
/**
 * A moment in UTC, such as 2026-05-01T09:30:00Z.
 */
export type Timestamp = string;
/**
 * Any JSON value.
 */
export type Value = string | number | boolean | object | null;

/**
 * Every protocol type, by name.
 */
export interface Types {
  APIKeySecurityScheme: APIKeySecurityScheme;
  AgentCapabilities: AgentCapabilities;
  AgentCard: AgentCard;
  AgentCardSignature: AgentCardSignature;
  AgentExtension: AgentExtension;
  AgentInterface: AgentInterface;
  AgentProvider: AgentProvider;
  AgentSkill: AgentSkill;
  Artifact: Artifact;
  AuthenticationInfo: AuthenticationInfo;
  AuthorizationCodeOAuthFlow: AuthorizationCodeOAuthFlow;
  CancelTaskRequest: CancelTaskRequest;
  ClientCredentialsOAuthFlow: ClientCredentialsOAuthFlow;
  DeleteTaskPushNotificationConfigRequest: DeleteTaskPushNotificationConfigRequest;
  DeviceCodeOAuthFlow: DeviceCodeOAuthFlow;
  GetExtendedAgentCardRequest: GetExtendedAgentCardRequest;
  GetTaskPushNotificationConfigRequest: GetTaskPushNotificationConfigRequest;
  GetTaskRequest: GetTaskRequest;
  HTTPAuthSecurityScheme: HTTPAuthSecurityScheme;
  ImplicitOAuthFlow: ImplicitOAuthFlow;
  ListTaskPushNotificationConfigsRequest: ListTaskPushNotificationConfigsRequest;
  ListTaskPushNotificationConfigsResponse: ListTaskPushNotificationConfigsResponse;
  ListTasksRequest: ListTasksRequest;
  ListTasksResponse: ListTasksResponse;
  Message: Message;
  MutualTlsSecurityScheme: MutualTlsSecurityScheme;
  OAuth2SecurityScheme: OAuth2SecurityScheme;
  OAuthFlows: OAuthFlows;
  OpenIdConnectSecurityScheme: OpenIdConnectSecurityScheme;
  Part: Part;
  PasswordOAuthFlow: PasswordOAuthFlow;
  Role: Role;
  SecurityRequirement: SecurityRequirement;
  SecurityScheme: SecurityScheme;
  SendMessageConfiguration: SendMessageConfiguration;
  SendMessageRequest: SendMessageRequest;
  SendMessageResponse: SendMessageResponse;
  StreamResponse: StreamResponse;
  StringList: StringList;
  Struct: Struct;
  SubscribeToTaskRequest: SubscribeToTaskRequest;
  Task: Task;
  TaskArtifactUpdateEvent: TaskArtifactUpdateEvent;
  TaskPushNotificationConfig: TaskPushNotificationConfig;
  TaskState: TaskState;
  TaskStatus: TaskStatus;
  TaskStatusUpdateEvent: TaskStatusUpdateEvent;
  Timestamp: Timestamp;
  Value: Value;
}
/**
 * A fixed key that goes with each request.
 */
export interface APIKeySecurityScheme {
  /**
   * Advice on getting a key.
   */
  description?: string;
  /**
   * Where the key goes: header, query or cookie.
   */
  location: string;
  /**
   * What the key is called there.
   */
  name: string;
}
/**
 * Optional protocol features. One that is left out is not offered.
 */
export interface AgentCapabilities {
  /**
   * The two streaming methods work.
   */
  streaming?: boolean;
  /**
   * Task updates can go to a webhook.
   */
  pushNotifications?: boolean;
  /**
   * The extensions that the agent understands.
   */
  extensions?: AgentExtension[];
  /**
   * Signed-in callers can fetch a fuller card.
   */
  extendedAgentCard?: boolean;
}
/**
 * What an agent publishes about itself: where it is, what it does and how to sign in.
 */
export interface AgentCard {
  /**
   * What the agent is called.
   */
  name: string;
  /**
   * What the agent is for.
   */
  description: string;
  /**
   * Its endpoints, best first.
   */
  supportedInterfaces: AgentInterface[];
  /**
   * Who runs it.
   */
  provider?: AgentProvider;
  /**
   * The agent's own release, not the protocol's.
   */
  version: string;
  /**
   * Where to read more.
   */
  documentationUrl?: string;
  /**
   * The optional protocol features that it offers.
   */
  capabilities: AgentCapabilities;
  /**
   * Ways to sign in, by name.
   */
  securitySchemes?: {
    [k: string]: SecurityScheme;
  };
  /**
   * Alternative sets of schemes; meeting any one is enough.
   */
  securityRequirements?: SecurityRequirement[];
  /**
   * Media types that it takes, unless a skill says otherwise.
   */
  defaultInputModes: string[];
  /**
   * Media types that it gives, unless a skill says otherwise.
   */
  defaultOutputModes: string[];
  /**
   * The jobs that it offers.
   */
  skills: AgentSkill[];
  /**
   * Proofs of who issued this card.
   */
  signatures?: AgentCardSignature[];
  /**
   * A picture to show for it.
   */
  iconUrl?: string;
}
/**
 * A detached JSON Web Signature over a card.
 */
export interface AgentCardSignature {
  /**
   * The signed JWS header, in base64url.
   */
  protected: string;
  /**
   * The signature's bytes, in base64url.
   */
  signature: string;
  /**
   * JWS header members that are not signed.
   */
  header?: Struct;
}
/**
 * An addition to the protocol that an agent understands.
 */
export interface AgentExtension {
  /**
   * Names the extension.
   */
  uri?: string;
  /**
   * What this agent does with it.
   */
  description?: string;
  /**
   * Calls fail unless they activate it.
   */
  required?: boolean;
  /**
   * Settings whose meaning the extension defines.
   */
  params?: Struct;
}
/**
 * One way to reach an agent.
 */
export interface AgentInterface {
  /**
   * The endpoint: a URL, or host:port for gRPC.
   */
  url: string;
  /**
   * How calls travel: JSONRPC, HTTP+JSON, GRPC or a custom binding.
   */
  protocolBinding: string;
  /**
   * Must go in every request to this endpoint.
   */
  tenant?: string;
  /**
   * The A2A version spoken here, as major.minor.
   */
  protocolVersion: string;
}
/**
 * Who runs an agent.
 */
export interface AgentProvider {
  /**
   * Their web page.
   */
  url: string;
  /**
   * Their name.
   */
  organization: string;
}
/**
 * One job that an agent offers.
 */
export interface AgentSkill {
  /**
   * Tells it from the card's other skills.
   */
  id: string;
  /**
   * A title to show people.
   */
  name: string;
  /**
   * What it does, and when to use it.
   */
  description: string;
  /**
   * Words to find it by.
   */
  tags: string[];
  /**
   * Sample requests.
   */
  examples?: string[];
  /**
   * Media types that it takes, in place of the card's.
   */
  inputModes?: string[];
  /**
   * Media types that it gives, in place of the card's.
   */
  outputModes?: string[];
  /**
   * What a caller must present to use it.
   */
  securityRequirements?: SecurityRequirement[];
}
/**
 * One output of a task.
 */
export interface Artifact {
  /**
   * Tells it from the task's other outputs.
   */
  artifactId: string;
  /**
   * A title to show people.
   */
  name?: string;
  /**
   * A summary to show people.
   */
  description?: string;
  /**
   * Its content, in order.
   */
  parts: Part[];
  /**
   * Extra values for you, the agent or an extension.
   */
  metadata?: Struct;
  /**
   * URIs of the extensions that it uses.
   */
  extensions?: string[];
}
/**
 * The Authorization header that the agent sends to a webhook.
 */
export interface AuthenticationInfo {
  /**
   * The header's first word, such as Bearer.
   */
  scheme: string;
  /**
   * The secret that follows the scheme.
   */
  credentials?: string;
}
/**
 * The grant in which a person approves in a browser.
 */
export interface AuthorizationCodeOAuthFlow {
  /**
   * Where to send the person for approval.
   */
  authorizationUrl: string;
  /**
   * Where to ask for the token.
   */
  tokenUrl: string;
  /**
   * Where to renew a token.
   */
  refreshUrl?: string;
  /**
   * What each scope allows, by scope name.
   */
  scopes: {
    [k: string]: string;
  };
  /**
   * The server insists on a code challenge (RFC 7636).
   */
  pkceRequired?: boolean;
}
/**
 * Asks the agent to stop a task.
 */
export interface CancelTaskRequest {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
  /**
   * The task to stop.
   */
  id: string;
  /**
   * Extra values for you, the agent or an extension.
   */
  metadata?: Struct;
}
/**
 * The grant in which a program signs in as itself.
 */
export interface ClientCredentialsOAuthFlow {
  /**
   * Where to ask for the token.
   */
  tokenUrl: string;
  /**
   * Where to renew a token.
   */
  refreshUrl?: string;
  /**
   * What each scope allows, by scope name.
   */
  scopes: {
    [k: string]: string;
  };
}
/**
 * Asks the agent to forget a webhook.
 */
export interface DeleteTaskPushNotificationConfigRequest {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
  /**
   * The task that has the webhook.
   */
  taskId: string;
  /**
   * The webhook to remove.
   */
  id: string;
}
/**
 * The grant in which a person approves on another device (RFC 8628).
 */
export interface DeviceCodeOAuthFlow {
  /**
   * Where to ask for the code that the person enters.
   */
  deviceAuthorizationUrl: string;
  /**
   * Where to ask for the token.
   */
  tokenUrl: string;
  /**
   * Where to renew a token.
   */
  refreshUrl?: string;
  /**
   * What each scope allows, by scope name.
   */
  scopes: {
    [k: string]: string;
  };
}
/**
 * Asks for the card that signed-in callers see.
 */
export interface GetExtendedAgentCardRequest {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
}
/**
 * Asks for one webhook of a task.
 */
export interface GetTaskPushNotificationConfigRequest {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
  /**
   * The task that has the webhook.
   */
  taskId: string;
  /**
   * The webhook to read.
   */
  id: string;
}
/**
 * Asks for one task as it stands.
 */
export interface GetTaskRequest {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
  /**
   * The task to read.
   */
  id: string;
  /**
   * Keep only this many of the latest messages. 0 keeps none; leave it out for all.
   */
  historyLength?: number;
}
/**
 * A credential in the Authorization header.
 */
export interface HTTPAuthSecurityScheme {
  /**
   * Advice on getting the credential.
   */
  description?: string;
  /**
   * The header's first word, such as Bearer or Basic.
   */
  scheme: string;
  /**
   * What kind of token is expected, such as JWT.
   */
  bearerFormat?: string;
}
/**
 * The outdated grant that returns a token in a redirect.
 */
export interface ImplicitOAuthFlow {
  /**
   * Where to send the person for approval.
   */
  authorizationUrl?: string;
  /**
   * Where to renew a token.
   */
  refreshUrl?: string;
  /**
   * What each scope allows, by scope name.
   */
  scopes?: {
    [k: string]: string;
  };
}
/**
 * Asks for a page of a task's webhooks.
 */
export interface ListTaskPushNotificationConfigsRequest {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
  /**
   * The task that has the webhooks.
   */
  taskId: string;
  /**
   * The most webhooks to return.
   */
  pageSize?: number;
  /**
   * The nextPageToken of the page before.
   */
  pageToken?: string;
}
/**
 * One page of a task's webhooks.
 */
export interface ListTaskPushNotificationConfigsResponse {
  /**
   * The webhooks on this page.
   */
  configs?: TaskPushNotificationConfig[];
  /**
   * Pass it as pageToken to go on. Empty on the last page.
   */
  nextPageToken?: string;
}
/**
 * Asks for a page of tasks. Filters combine.
 */
export interface ListTasksRequest {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
  /**
   * Only tasks of this conversation.
   */
  contextId?: string;
  /**
   * Only tasks in this state.
   */
  status?: TaskState;
  /**
   * The most tasks to return, from 1 to 100. Agents use 50 if it is left out.
   */
  pageSize?: number;
  /**
   * The nextPageToken of the page before.
   */
  pageToken?: string;
  /**
   * Keep only this many of each task's latest messages.
   */
  historyLength?: number;
  /**
   * Only tasks whose status changed at or after this time.
   */
  statusTimestampAfter?: Timestamp;
  /**
   * Return each task's output too.
   */
  includeArtifacts?: boolean;
}
/**
 * One page of tasks.
 */
export interface ListTasksResponse {
  /**
   * The matches on this page.
   */
  tasks: Task[];
  /**
   * Pass it as pageToken to go on. Empty on the last page.
   */
  nextPageToken: string;
  /**
   * The page size that the agent applied.
   */
  pageSize: number;
  /**
   * How many tasks match, over all pages.
   */
  totalSize: number;
}
/**
 * One turn of a conversation.
 */
export interface Message {
  /**
   * Chosen by the sender, and different for each message.
   */
  messageId: string;
  /**
   * The conversation to continue.
   */
  contextId?: string;
  /**
   * The task to continue.
   */
  taskId?: string;
  /**
   * Which side wrote it.
   */
  role: Role;
  /**
   * What it says, in order.
   */
  parts: Part[];
  /**
   * Extra values for you, the agent or an extension.
   */
  metadata?: Struct;
  /**
   * URIs of the extensions that it uses.
   */
  extensions?: string[];
  /**
   * Other tasks that the agent should take into account.
   */
  referenceTaskIds?: string[];
}
/**
 * A client certificate, shown when the connection opens.
 */
export interface MutualTlsSecurityScheme {
  /**
   * Advice on getting a certificate.
   */
  description?: string;
}
/**
 * An access token from an OAuth 2.0 server.
 */
export interface OAuth2SecurityScheme {
  /**
   * Advice on getting a token.
   */
  description?: string;
  /**
   * The grant that yields the token.
   */
  flows: OAuthFlows;
  /**
   * Where that server describes itself (RFC 8414).
   */
  oauth2MetadataUrl?: string;
}
/**
 * An access token from an OpenID provider.
 */
export interface OpenIdConnectSecurityScheme {
  /**
   * Advice on getting a token.
   */
  description?: string;
  /**
   * The provider's discovery document.
   */
  openIdConnectUrl: string;
}
/**
 * The outdated grant that trades a password for a token.
 */
export interface PasswordOAuthFlow {
  /**
   * Where to ask for the token.
   */
  tokenUrl?: string;
  /**
   * Where to renew a token.
   */
  refreshUrl?: string;
  /**
   * What each scope allows, by scope name.
   */
  scopes?: {
    [k: string]: string;
  };
}
/**
 * Schemes that a caller must satisfy together.
 */
export interface SecurityRequirement {
  /**
   * The scopes needed, by scheme name.
   */
  schemes?: {
    [k: string]: StringList;
  };
}
/**
 * How the agent should handle one message.
 */
export interface SendMessageConfiguration {
  /**
   * Media types that you can use in the answer.
   */
  acceptedOutputModes?: string[];
  /**
   * A webhook to register for the task that this message starts.
   */
  taskPushNotificationConfig?: TaskPushNotificationConfig;
  /**
   * Keep only this many of the latest messages in the reply. 0 keeps none; leave it out for all.
   */
  historyLength?: number;
  /**
   * Answer as soon as the task exists, not once it settles.
   */
  returnImmediately?: boolean;
}
/**
 * A message for the agent, with how to handle it.
 */
export interface SendMessageRequest {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
  /**
   * What to say.
   */
  message: Message;
  /**
   * How the agent should answer.
   */
  configuration?: SendMessageConfiguration;
  /**
   * Extra values for you, the agent or an extension.
   */
  metadata?: Struct;
}
/**
 * A list of strings, wrapped so that a map can hold it.
 */
export interface StringList {
  /**
   * The strings.
   */
  list?: string[];
}
/**
 * Any JSON object.
 */
export interface Struct {
  [k: string]: unknown;
}
/**
 * Asks for the events of a task that has not ended.
 */
export interface SubscribeToTaskRequest {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
  /**
   * The task to follow.
   */
  id: string;
}
/**
 * One job that an agent does, with its progress and output.
 */
export interface Task {
  /**
   * Chosen by the agent; names the task in later calls.
   */
  id: string;
  /**
   * The conversation that holds this task.
   */
  contextId?: string;
  /**
   * Where the task stands now.
   */
  status: TaskStatus;
  /**
   * What the task has produced so far.
   */
  artifacts?: Artifact[];
  /**
   * Messages exchanged so far, oldest first.
   */
  history?: Message[];
  /**
   * Extra values for you, the agent or an extension.
   */
  metadata?: Struct;
}
/**
 * A stream event: the task has new output.
 */
export interface TaskArtifactUpdateEvent {
  /**
   * The task that produced it.
   */
  taskId: string;
  /**
   * That task's conversation.
   */
  contextId: string;
  /**
   * A whole artifact, or one chunk of it.
   */
  artifact: Artifact;
  /**
   * Add these parts to the artifact with the same id. Otherwise they replace it.
   */
  append?: boolean;
  /**
   * No more of this artifact will follow.
   */
  lastChunk?: boolean;
  /**
   * Extra values for you, the agent or an extension.
   */
  metadata?: Struct;
}
/**
 * A webhook that receives a task's updates.
 */
export interface TaskPushNotificationConfig {
  /**
   * Selects one agent behind a shared endpoint. The client fills it in from the card.
   */
  tenant?: string;
  /**
   * Tells it from the task's other webhooks. The agent picks one if it is left out.
   */
  id?: string;
  /**
   * The task to report on. Leave it out when sending this with a message.
   */
  taskId?: string;
  /**
   * Where the agent posts updates.
   */
  url: string;
  /**
   * Comes back with each post, so that the receiver can recognise it.
   */
  token?: string;
  /**
   * How the agent signs in to the webhook.
   */
  authentication?: AuthenticationInfo;
}
/**
 * A task's state at one moment.
 */
export interface TaskStatus {
  /**
   * The stage reached.
   */
  state: TaskState;
  /**
   * What the agent said with it: progress, a question or a reason.
   */
  message?: Message;
  /**
   * When the task entered this status.
   */
  timestamp?: Timestamp;
}
/**
 * A stream event: the task has a new status.
 */
export interface TaskStatusUpdateEvent {
  /**
   * The task that changed.
   */
  taskId: string;
  /**
   * That task's conversation.
   */
  contextId: string;
  /**
   * Replaces the previous status.
   */
  status: TaskStatus;
  /**
   * Extra values for you, the agent or an extension.
   */
  metadata?: Struct;
}
export type TypeName = keyof Types;
