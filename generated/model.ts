// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
export const model = {
  messages: {
    APIKeySecurityScheme: {
      description: {"type":"string","number":1},
      location: {"type":"string","number":2,"presence":"required"},
      name: {"type":"string","number":3,"presence":"required"},
    },
    AgentCapabilities: {
      streaming: {"type":"bool","number":1,"presence":"optional"},
      pushNotifications: {"type":"bool","number":2,"presence":"optional"},
      extensions: {"type":"AgentExtension","number":3,"container":"list"},
      extendedAgentCard: {"type":"bool","number":4,"presence":"optional"},
    },
    AgentCard: {
      name: {"type":"string","number":1,"presence":"required"},
      description: {"type":"string","number":2,"presence":"required"},
      supportedInterfaces: {"type":"AgentInterface","number":3,"container":"list","presence":"required","nonEmpty":true},
      provider: {"type":"AgentProvider","number":4},
      version: {"type":"string","number":5,"presence":"required"},
      documentationUrl: {"type":"string","number":6,"presence":"optional"},
      capabilities: {"type":"AgentCapabilities","number":7,"presence":"required"},
      securitySchemes: {"type":"SecurityScheme","number":8,"container":"map"},
      securityRequirements: {"type":"SecurityRequirement","number":9,"container":"list"},
      defaultInputModes: {"type":"string","number":10,"container":"list","presence":"required"},
      defaultOutputModes: {"type":"string","number":11,"container":"list","presence":"required"},
      skills: {"type":"AgentSkill","number":12,"container":"list","presence":"required"},
      signatures: {"type":"AgentCardSignature","number":13,"container":"list"},
      iconUrl: {"type":"string","number":14,"presence":"optional"},
    },
    AgentCardSignature: {
      protected: {"type":"string","number":1,"presence":"required"},
      signature: {"type":"string","number":2,"presence":"required"},
      header: {"type":"Struct","number":3},
    },
    AgentExtension: {
      uri: {"type":"string","number":1},
      description: {"type":"string","number":2},
      required: {"type":"bool","number":3},
      params: {"type":"Struct","number":4},
    },
    AgentInterface: {
      url: {"type":"string","number":1,"presence":"required"},
      protocolBinding: {"type":"string","number":2,"presence":"required"},
      tenant: {"type":"string","number":3},
      protocolVersion: {"type":"string","number":4,"presence":"required"},
    },
    AgentProvider: {
      url: {"type":"string","number":1,"presence":"required"},
      organization: {"type":"string","number":2,"presence":"required"},
    },
    AgentSkill: {
      id: {"type":"string","number":1,"presence":"required","nonEmpty":true},
      name: {"type":"string","number":2,"presence":"required"},
      description: {"type":"string","number":3,"presence":"required"},
      tags: {"type":"string","number":4,"container":"list","presence":"required"},
      examples: {"type":"string","number":5,"container":"list"},
      inputModes: {"type":"string","number":6,"container":"list"},
      outputModes: {"type":"string","number":7,"container":"list"},
      securityRequirements: {"type":"SecurityRequirement","number":8,"container":"list"},
    },
    Artifact: {
      artifactId: {"type":"string","number":1,"presence":"required","nonEmpty":true},
      name: {"type":"string","number":2},
      description: {"type":"string","number":3},
      parts: {"type":"Part","number":4,"container":"list","presence":"required","nonEmpty":true},
      metadata: {"type":"Struct","number":5},
      extensions: {"type":"string","number":6,"container":"list"},
    },
    AuthenticationInfo: {
      scheme: {"type":"string","number":1,"presence":"required"},
      credentials: {"type":"string","number":2},
    },
    AuthorizationCodeOAuthFlow: {
      authorizationUrl: {"type":"string","number":1,"presence":"required"},
      tokenUrl: {"type":"string","number":2,"presence":"required"},
      refreshUrl: {"type":"string","number":3},
      scopes: {"type":"string","number":4,"container":"map","presence":"required"},
      pkceRequired: {"type":"bool","number":5},
    },
    CancelTaskRequest: {
      tenant: {"type":"string","number":1},
      id: {"type":"string","number":2,"presence":"required","nonEmpty":true},
      metadata: {"type":"Struct","number":3},
    },
    ClientCredentialsOAuthFlow: {
      tokenUrl: {"type":"string","number":1,"presence":"required"},
      refreshUrl: {"type":"string","number":2},
      scopes: {"type":"string","number":3,"container":"map","presence":"required"},
    },
    DeleteTaskPushNotificationConfigRequest: {
      tenant: {"type":"string","number":1},
      taskId: {"type":"string","number":2,"presence":"required","nonEmpty":true},
      id: {"type":"string","number":3,"presence":"required","nonEmpty":true},
    },
    DeviceCodeOAuthFlow: {
      deviceAuthorizationUrl: {"type":"string","number":1,"presence":"required"},
      tokenUrl: {"type":"string","number":2,"presence":"required"},
      refreshUrl: {"type":"string","number":3},
      scopes: {"type":"string","number":4,"container":"map","presence":"required"},
    },
    GetExtendedAgentCardRequest: {
      tenant: {"type":"string","number":1},
    },
    GetTaskPushNotificationConfigRequest: {
      tenant: {"type":"string","number":1},
      taskId: {"type":"string","number":2,"presence":"required","nonEmpty":true},
      id: {"type":"string","number":3,"presence":"required","nonEmpty":true},
    },
    GetTaskRequest: {
      tenant: {"type":"string","number":1},
      id: {"type":"string","number":2,"presence":"required","nonEmpty":true},
      historyLength: {"type":"int32","number":3,"presence":"optional","range":[0,2147483647]},
    },
    HTTPAuthSecurityScheme: {
      description: {"type":"string","number":1},
      scheme: {"type":"string","number":2,"presence":"required"},
      bearerFormat: {"type":"string","number":3},
    },
    ImplicitOAuthFlow: {
      authorizationUrl: {"type":"string","number":1},
      refreshUrl: {"type":"string","number":2},
      scopes: {"type":"string","number":3,"container":"map"},
    },
    ListTaskPushNotificationConfigsRequest: {
      tenant: {"type":"string","number":4},
      taskId: {"type":"string","number":1,"presence":"required","nonEmpty":true},
      pageSize: {"type":"int32","number":2,"range":[-2147483648,2147483647]},
      pageToken: {"type":"string","number":3},
    },
    ListTaskPushNotificationConfigsResponse: {
      configs: {"type":"TaskPushNotificationConfig","number":1,"container":"list"},
      nextPageToken: {"type":"string","number":2},
    },
    ListTasksRequest: {
      tenant: {"type":"string","number":1},
      contextId: {"type":"string","number":2},
      status: {"type":"TaskState","number":3},
      pageSize: {"type":"int32","number":4,"presence":"optional","range":[1,100]},
      pageToken: {"type":"string","number":5},
      historyLength: {"type":"int32","number":6,"presence":"optional","range":[0,2147483647]},
      statusTimestampAfter: {"type":"Timestamp","number":7},
      includeArtifacts: {"type":"bool","number":8,"presence":"optional"},
    },
    ListTasksResponse: {
      tasks: {"type":"Task","number":1,"container":"list","presence":"required"},
      nextPageToken: {"type":"string","number":2,"presence":"required"},
      pageSize: {"type":"int32","number":3,"presence":"required","range":[-2147483648,2147483647]},
      totalSize: {"type":"int32","number":4,"presence":"required","range":[-2147483648,2147483647]},
    },
    Message: {
      messageId: {"type":"string","number":1,"presence":"required","nonEmpty":true},
      contextId: {"type":"string","number":2},
      taskId: {"type":"string","number":3},
      role: {"type":"Role","number":4,"presence":"required"},
      parts: {"type":"Part","number":5,"container":"list","presence":"required","nonEmpty":true},
      metadata: {"type":"Struct","number":6},
      extensions: {"type":"string","number":7,"container":"list"},
      referenceTaskIds: {"type":"string","number":8,"container":"list"},
    },
    MutualTlsSecurityScheme: {
      description: {"type":"string","number":1},
    },
    OAuth2SecurityScheme: {
      description: {"type":"string","number":1},
      flows: {"type":"OAuthFlows","number":2,"presence":"required"},
      oauth2MetadataUrl: {"type":"string","number":3},
    },
    OAuthFlows: {
      authorizationCode: {"type":"AuthorizationCodeOAuthFlow","number":1,"presence":"oneof","oneof":"flow"},
      clientCredentials: {"type":"ClientCredentialsOAuthFlow","number":2,"presence":"oneof","oneof":"flow"},
      implicit: {"type":"ImplicitOAuthFlow","number":3,"presence":"oneof","oneof":"flow"},
      password: {"type":"PasswordOAuthFlow","number":4,"presence":"oneof","oneof":"flow"},
      deviceCode: {"type":"DeviceCodeOAuthFlow","number":5,"presence":"oneof","oneof":"flow"},
    },
    OpenIdConnectSecurityScheme: {
      description: {"type":"string","number":1},
      openIdConnectUrl: {"type":"string","number":2,"presence":"required"},
    },
    Part: {
      text: {"type":"string","number":1,"presence":"oneof","oneof":"content"},
      raw: {"type":"bytes","number":2,"presence":"oneof","oneof":"content"},
      url: {"type":"string","number":3,"presence":"oneof","oneof":"content"},
      data: {"type":"Value","number":4,"presence":"oneof","oneof":"content"},
      metadata: {"type":"Struct","number":5},
      filename: {"type":"string","number":6},
      mediaType: {"type":"string","number":7},
    },
    PasswordOAuthFlow: {
      tokenUrl: {"type":"string","number":1},
      refreshUrl: {"type":"string","number":2},
      scopes: {"type":"string","number":3,"container":"map"},
    },
    SecurityRequirement: {
      schemes: {"type":"StringList","number":1,"container":"map"},
    },
    SecurityScheme: {
      apiKeySecurityScheme: {"type":"APIKeySecurityScheme","number":1,"presence":"oneof","oneof":"scheme"},
      httpAuthSecurityScheme: {"type":"HTTPAuthSecurityScheme","number":2,"presence":"oneof","oneof":"scheme"},
      oauth2SecurityScheme: {"type":"OAuth2SecurityScheme","number":3,"presence":"oneof","oneof":"scheme"},
      openIdConnectSecurityScheme: {"type":"OpenIdConnectSecurityScheme","number":4,"presence":"oneof","oneof":"scheme"},
      mtlsSecurityScheme: {"type":"MutualTlsSecurityScheme","number":5,"presence":"oneof","oneof":"scheme"},
    },
    SendMessageConfiguration: {
      acceptedOutputModes: {"type":"string","number":1,"container":"list"},
      taskPushNotificationConfig: {"type":"TaskPushNotificationConfig","number":2},
      historyLength: {"type":"int32","number":3,"presence":"optional","range":[0,2147483647]},
      returnImmediately: {"type":"bool","number":4},
    },
    SendMessageRequest: {
      tenant: {"type":"string","number":1},
      message: {"type":"Message","number":2,"presence":"required"},
      configuration: {"type":"SendMessageConfiguration","number":3},
      metadata: {"type":"Struct","number":4},
    },
    SendMessageResponse: {
      task: {"type":"Task","number":1,"presence":"oneof","oneof":"payload"},
      message: {"type":"Message","number":2,"presence":"oneof","oneof":"payload"},
    },
    StreamResponse: {
      task: {"type":"Task","number":1,"presence":"oneof","oneof":"payload"},
      message: {"type":"Message","number":2,"presence":"oneof","oneof":"payload"},
      statusUpdate: {"type":"TaskStatusUpdateEvent","number":3,"presence":"oneof","oneof":"payload"},
      artifactUpdate: {"type":"TaskArtifactUpdateEvent","number":4,"presence":"oneof","oneof":"payload"},
    },
    StringList: {
      list: {"type":"string","number":1,"container":"list"},
    },
    SubscribeToTaskRequest: {
      tenant: {"type":"string","number":1},
      id: {"type":"string","number":2,"presence":"required","nonEmpty":true},
    },
    Task: {
      id: {"type":"string","number":1,"presence":"required","nonEmpty":true},
      contextId: {"type":"string","number":2},
      status: {"type":"TaskStatus","number":3,"presence":"required"},
      artifacts: {"type":"Artifact","number":4,"container":"list"},
      history: {"type":"Message","number":5,"container":"list"},
      metadata: {"type":"Struct","number":6},
    },
    TaskArtifactUpdateEvent: {
      taskId: {"type":"string","number":1,"presence":"required","nonEmpty":true},
      contextId: {"type":"string","number":2,"presence":"required"},
      artifact: {"type":"Artifact","number":3,"presence":"required"},
      append: {"type":"bool","number":4},
      lastChunk: {"type":"bool","number":5},
      metadata: {"type":"Struct","number":6},
    },
    TaskPushNotificationConfig: {
      tenant: {"type":"string","number":1},
      id: {"type":"string","number":2},
      taskId: {"type":"string","number":3},
      url: {"type":"string","number":4,"presence":"required"},
      token: {"type":"string","number":5},
      authentication: {"type":"AuthenticationInfo","number":6},
    },
    TaskStatus: {
      state: {"type":"TaskState","number":1,"presence":"required"},
      message: {"type":"Message","number":2},
      timestamp: {"type":"Timestamp","number":3},
    },
    TaskStatusUpdateEvent: {
      taskId: {"type":"string","number":1,"presence":"required","nonEmpty":true},
      contextId: {"type":"string","number":2,"presence":"required"},
      status: {"type":"TaskStatus","number":3,"presence":"required"},
      metadata: {"type":"Struct","number":4},
    },
  },
  enums: {
    Role: {"ROLE_UNSPECIFIED":0,"ROLE_USER":1,"ROLE_AGENT":2},
    TaskState: {"TASK_STATE_UNSPECIFIED":0,"TASK_STATE_SUBMITTED":1,"TASK_STATE_WORKING":2,"TASK_STATE_COMPLETED":3,"TASK_STATE_FAILED":4,"TASK_STATE_CANCELED":5,"TASK_STATE_INPUT_REQUIRED":6,"TASK_STATE_REJECTED":7,"TASK_STATE_AUTH_REQUIRED":8},
  },
} as const;

export interface Field {
  readonly type: string;
  readonly number: number;
  readonly container?: "list" | "map";
  readonly presence?: "required" | "optional" | "oneof";
  readonly oneof?: string;
  readonly nonEmpty?: true;
  readonly range?: readonly [minimum: number, maximum: number];
}
export type Fields = Readonly<Record<string, Field>>;
export const messages: Readonly<Record<string, Fields>> = model.messages;
export const enums: Readonly<Record<string, Readonly<Record<string, number>>>> = model.enums;
