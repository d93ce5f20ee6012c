// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
import { isBase64 as checkBase64, isPlainJson as checkPlainJson, isPlainObject as checkPlainObject, isTimestamp as checkTimestamp } from "./formats.js";
import type * as types from "./types.js";

// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
export function isAPIKeySecurityScheme(data: unknown): data is types.APIKeySecurityScheme {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "description":
        if (typeof value !== "string") return false;
        break;
      case "location":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "name":
        if (typeof value !== "string") return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 2;
}

export function isAgentCapabilities(data: unknown): data is types.AgentCapabilities {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "streaming":
        if (typeof value !== "boolean") return false;
        break;
      case "pushNotifications":
        if (typeof value !== "boolean") return false;
        break;
      case "extensions":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isAgentExtension(item)) return false;
        break;
      case "extendedAgentCard":
        if (typeof value !== "boolean") return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isAgentCard(data: unknown): data is types.AgentCard {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "name":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "description":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "supportedInterfaces":
        if (!Array.isArray(value) || value.length === 0) return false;
        for (const item of value) if (!isAgentInterface(item)) return false;
        found0++;
        break;
      case "provider":
        if (!isAgentProvider(value)) return false;
        break;
      case "version":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "documentationUrl":
        if (typeof value !== "string") return false;
        break;
      case "capabilities":
        if (!isAgentCapabilities(value)) return false;
        found0++;
        break;
      case "securitySchemes":
        if (!checkPlainObject(value)) return false;
        for (const item of Object.values(value)) if (!isSecurityScheme(item)) return false;
        break;
      case "securityRequirements":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isSecurityRequirement(item)) return false;
        break;
      case "defaultInputModes":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        found0++;
        break;
      case "defaultOutputModes":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        found0++;
        break;
      case "skills":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isAgentSkill(item)) return false;
        found0++;
        break;
      case "signatures":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isAgentCardSignature(item)) return false;
        break;
      case "iconUrl":
        if (typeof value !== "string") return false;
        break;
      default: return false;
    }
  }
  return found0 === 8;
}

export function isAgentCardSignature(data: unknown): data is types.AgentCardSignature {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "protected":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "signature":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "header":
        if (!isStruct(value)) return false;
        break;
      default: return false;
    }
  }
  return found0 === 2;
}

export function isAgentExtension(data: unknown): data is types.AgentExtension {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "uri":
        if (typeof value !== "string") return false;
        break;
      case "description":
        if (typeof value !== "string") return false;
        break;
      case "required":
        if (typeof value !== "boolean") return false;
        break;
      case "params":
        if (!isStruct(value)) return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isAgentInterface(data: unknown): data is types.AgentInterface {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "url":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "protocolBinding":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "protocolVersion":
        if (typeof value !== "string") return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 3;
}

export function isAgentProvider(data: unknown): data is types.AgentProvider {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "url":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "organization":
        if (typeof value !== "string") return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 2;
}

export function isAgentSkill(data: unknown): data is types.AgentSkill {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "id":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "name":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "description":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "tags":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        found0++;
        break;
      case "examples":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      case "inputModes":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      case "outputModes":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      case "securityRequirements":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isSecurityRequirement(item)) return false;
        break;
      default: return false;
    }
  }
  return found0 === 4;
}

export function isArtifact(data: unknown): data is types.Artifact {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "artifactId":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "name":
        if (typeof value !== "string") return false;
        break;
      case "description":
        if (typeof value !== "string") return false;
        break;
      case "parts":
        if (!Array.isArray(value) || value.length === 0) return false;
        for (const item of value) if (!isPart(item)) return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      case "extensions":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      default: return false;
    }
  }
  return found0 === 2;
}

export function isAuthenticationInfo(data: unknown): data is types.AuthenticationInfo {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "scheme":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "credentials":
        if (typeof value !== "string") return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isAuthorizationCodeOAuthFlow(data: unknown): data is types.AuthorizationCodeOAuthFlow {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "authorizationUrl":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "tokenUrl":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "refreshUrl":
        if (typeof value !== "string") return false;
        break;
      case "scopes":
        if (!checkPlainObject(value)) return false;
        for (const item of Object.values(value)) if (typeof item !== "string") return false;
        found0++;
        break;
      case "pkceRequired":
        if (typeof value !== "boolean") return false;
        break;
      default: return false;
    }
  }
  return found0 === 3;
}

export function isCancelTaskRequest(data: unknown): data is types.CancelTaskRequest {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "id":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isClientCredentialsOAuthFlow(data: unknown): data is types.ClientCredentialsOAuthFlow {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tokenUrl":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "refreshUrl":
        if (typeof value !== "string") return false;
        break;
      case "scopes":
        if (!checkPlainObject(value)) return false;
        for (const item of Object.values(value)) if (typeof item !== "string") return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 2;
}

export function isDeleteTaskPushNotificationConfigRequest(data: unknown): data is types.DeleteTaskPushNotificationConfigRequest {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "taskId":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "id":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 2;
}

export function isDeviceCodeOAuthFlow(data: unknown): data is types.DeviceCodeOAuthFlow {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "deviceAuthorizationUrl":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "tokenUrl":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "refreshUrl":
        if (typeof value !== "string") return false;
        break;
      case "scopes":
        if (!checkPlainObject(value)) return false;
        for (const item of Object.values(value)) if (typeof item !== "string") return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 3;
}

export function isGetExtendedAgentCardRequest(data: unknown): data is types.GetExtendedAgentCardRequest {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isGetTaskPushNotificationConfigRequest(data: unknown): data is types.GetTaskPushNotificationConfigRequest {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "taskId":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "id":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 2;
}

export function isGetTaskRequest(data: unknown): data is types.GetTaskRequest {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "id":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "historyLength":
        if (typeof value !== "number" || !Number.isInteger(value) || value < 0 || value > 2147483647) return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isHTTPAuthSecurityScheme(data: unknown): data is types.HTTPAuthSecurityScheme {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "description":
        if (typeof value !== "string") return false;
        break;
      case "scheme":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "bearerFormat":
        if (typeof value !== "string") return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isImplicitOAuthFlow(data: unknown): data is types.ImplicitOAuthFlow {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "authorizationUrl":
        if (typeof value !== "string") return false;
        break;
      case "refreshUrl":
        if (typeof value !== "string") return false;
        break;
      case "scopes":
        if (!checkPlainObject(value)) return false;
        for (const item of Object.values(value)) if (typeof item !== "string") return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isListTaskPushNotificationConfigsRequest(data: unknown): data is types.ListTaskPushNotificationConfigsRequest {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "taskId":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "pageSize":
        if (typeof value !== "number" || !Number.isInteger(value) || value < -2147483648 || value > 2147483647) return false;
        break;
      case "pageToken":
        if (typeof value !== "string") return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isListTaskPushNotificationConfigsResponse(data: unknown): data is types.ListTaskPushNotificationConfigsResponse {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "configs":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isTaskPushNotificationConfig(item)) return false;
        break;
      case "nextPageToken":
        if (typeof value !== "string") return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isListTasksRequest(data: unknown): data is types.ListTasksRequest {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "contextId":
        if (typeof value !== "string") return false;
        break;
      case "status":
        if (!isTaskState(value)) return false;
        break;
      case "pageSize":
        if (typeof value !== "number" || !Number.isInteger(value) || value < 1 || value > 100) return false;
        break;
      case "pageToken":
        if (typeof value !== "string") return false;
        break;
      case "historyLength":
        if (typeof value !== "number" || !Number.isInteger(value) || value < 0 || value > 2147483647) return false;
        break;
      case "statusTimestampAfter":
        if (!isTimestamp(value)) return false;
        break;
      case "includeArtifacts":
        if (typeof value !== "boolean") return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isListTasksResponse(data: unknown): data is types.ListTasksResponse {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tasks":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isTask(item)) return false;
        found0++;
        break;
      case "nextPageToken":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "pageSize":
        if (typeof value !== "number" || !Number.isInteger(value) || value < -2147483648 || value > 2147483647) return false;
        found0++;
        break;
      case "totalSize":
        if (typeof value !== "number" || !Number.isInteger(value) || value < -2147483648 || value > 2147483647) return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 4;
}

export function isMessage(data: unknown): data is types.Message {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "messageId":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "contextId":
        if (typeof value !== "string") return false;
        break;
      case "taskId":
        if (typeof value !== "string") return false;
        break;
      case "role":
        if (!isRole(value)) return false;
        found0++;
        break;
      case "parts":
        if (!Array.isArray(value) || value.length === 0) return false;
        for (const item of value) if (!isPart(item)) return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      case "extensions":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      case "referenceTaskIds":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      default: return false;
    }
  }
  return found0 === 3;
}

export function isMutualTlsSecurityScheme(data: unknown): data is types.MutualTlsSecurityScheme {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "description":
        if (typeof value !== "string") return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isOAuth2SecurityScheme(data: unknown): data is types.OAuth2SecurityScheme {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "description":
        if (typeof value !== "string") return false;
        break;
      case "flows":
        if (!isOAuthFlows(value)) return false;
        found0++;
        break;
      case "oauth2MetadataUrl":
        if (typeof value !== "string") return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isOAuthFlows(data: unknown): data is types.OAuthFlows {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "authorizationCode":
        if (!isAuthorizationCodeOAuthFlow(value)) return false;
        found0++;
        break;
      case "clientCredentials":
        if (!isClientCredentialsOAuthFlow(value)) return false;
        found0++;
        break;
      case "implicit":
        if (!isImplicitOAuthFlow(value)) return false;
        found0++;
        break;
      case "password":
        if (!isPasswordOAuthFlow(value)) return false;
        found0++;
        break;
      case "deviceCode":
        if (!isDeviceCodeOAuthFlow(value)) return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isOpenIdConnectSecurityScheme(data: unknown): data is types.OpenIdConnectSecurityScheme {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "description":
        if (typeof value !== "string") return false;
        break;
      case "openIdConnectUrl":
        if (typeof value !== "string") return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isPart(data: unknown): data is types.Part {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "text":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "raw":
        if (typeof value !== "string" || !checkBase64(value)) return false;
        found0++;
        break;
      case "url":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "data":
        if (!isValue(value)) return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      case "filename":
        if (typeof value !== "string") return false;
        break;
      case "mediaType":
        if (typeof value !== "string") return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isPasswordOAuthFlow(data: unknown): data is types.PasswordOAuthFlow {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tokenUrl":
        if (typeof value !== "string") return false;
        break;
      case "refreshUrl":
        if (typeof value !== "string") return false;
        break;
      case "scopes":
        if (!checkPlainObject(value)) return false;
        for (const item of Object.values(value)) if (typeof item !== "string") return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isRole(data: unknown): data is types.Role {
  if (data !== "ROLE_UNSPECIFIED" && data !== "ROLE_USER" && data !== "ROLE_AGENT") return false;
  return true;
}

export function isSecurityRequirement(data: unknown): data is types.SecurityRequirement {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "schemes":
        if (!checkPlainObject(value)) return false;
        for (const item of Object.values(value)) if (!isStringList(item)) return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isSecurityScheme(data: unknown): data is types.SecurityScheme {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "apiKeySecurityScheme":
        if (!isAPIKeySecurityScheme(value)) return false;
        found0++;
        break;
      case "httpAuthSecurityScheme":
        if (!isHTTPAuthSecurityScheme(value)) return false;
        found0++;
        break;
      case "oauth2SecurityScheme":
        if (!isOAuth2SecurityScheme(value)) return false;
        found0++;
        break;
      case "openIdConnectSecurityScheme":
        if (!isOpenIdConnectSecurityScheme(value)) return false;
        found0++;
        break;
      case "mtlsSecurityScheme":
        if (!isMutualTlsSecurityScheme(value)) return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isSendMessageConfiguration(data: unknown): data is types.SendMessageConfiguration {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "acceptedOutputModes":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      case "taskPushNotificationConfig":
        if (!isTaskPushNotificationConfig(value)) return false;
        break;
      case "historyLength":
        if (typeof value !== "number" || !Number.isInteger(value) || value < 0 || value > 2147483647) return false;
        break;
      case "returnImmediately":
        if (typeof value !== "boolean") return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isSendMessageRequest(data: unknown): data is types.SendMessageRequest {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "message":
        if (!isMessage(value)) return false;
        found0++;
        break;
      case "configuration":
        if (!isSendMessageConfiguration(value)) return false;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isSendMessageResponse(data: unknown): data is types.SendMessageResponse {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "task":
        if (!isTask(value)) return false;
        found0++;
        break;
      case "message":
        if (!isMessage(value)) return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isStreamResponse(data: unknown): data is types.StreamResponse {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "task":
        if (!isTask(value)) return false;
        found0++;
        break;
      case "message":
        if (!isMessage(value)) return false;
        found0++;
        break;
      case "statusUpdate":
        if (!isTaskStatusUpdateEvent(value)) return false;
        found0++;
        break;
      case "artifactUpdate":
        if (!isTaskArtifactUpdateEvent(value)) return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isStringList(data: unknown): data is types.StringList {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "list":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      default: return false;
    }
  }
  return true;
}

export function isStruct(data: unknown): data is types.Struct {
  if (!checkPlainObject(data) || !checkPlainJson(data)) return false;
  return true;
}

export function isSubscribeToTaskRequest(data: unknown): data is types.SubscribeToTaskRequest {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "id":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isTask(data: unknown): data is types.Task {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "id":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "contextId":
        if (typeof value !== "string") return false;
        break;
      case "status":
        if (!isTaskStatus(value)) return false;
        found0++;
        break;
      case "artifacts":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isArtifact(item)) return false;
        break;
      case "history":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isMessage(item)) return false;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: return false;
    }
  }
  return found0 === 2;
}

export function isTaskArtifactUpdateEvent(data: unknown): data is types.TaskArtifactUpdateEvent {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "taskId":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "contextId":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "artifact":
        if (!isArtifact(value)) return false;
        found0++;
        break;
      case "append":
        if (typeof value !== "boolean") return false;
        break;
      case "lastChunk":
        if (typeof value !== "boolean") return false;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: return false;
    }
  }
  return found0 === 3;
}

export function isTaskPushNotificationConfig(data: unknown): data is types.TaskPushNotificationConfig {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "tenant":
        if (typeof value !== "string") return false;
        break;
      case "id":
        if (typeof value !== "string") return false;
        break;
      case "taskId":
        if (typeof value !== "string") return false;
        break;
      case "url":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "token":
        if (typeof value !== "string") return false;
        break;
      case "authentication":
        if (!isAuthenticationInfo(value)) return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isTaskState(data: unknown): data is types.TaskState {
  if (data !== "TASK_STATE_UNSPECIFIED" && data !== "TASK_STATE_SUBMITTED" && data !== "TASK_STATE_WORKING" && data !== "TASK_STATE_COMPLETED" && data !== "TASK_STATE_FAILED" && data !== "TASK_STATE_CANCELED" && data !== "TASK_STATE_INPUT_REQUIRED" && data !== "TASK_STATE_REJECTED" && data !== "TASK_STATE_AUTH_REQUIRED") return false;
  return true;
}

export function isTaskStatus(data: unknown): data is types.TaskStatus {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "state":
        if (!isTaskState(value)) return false;
        found0++;
        break;
      case "message":
        if (!isMessage(value)) return false;
        break;
      case "timestamp":
        if (!isTimestamp(value)) return false;
        break;
      default: return false;
    }
  }
  return found0 === 1;
}

export function isTaskStatusUpdateEvent(data: unknown): data is types.TaskStatusUpdateEvent {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "taskId":
        if (typeof value !== "string" || value === "") return false;
        found0++;
        break;
      case "contextId":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "status":
        if (!isTaskStatus(value)) return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: return false;
    }
  }
  return found0 === 3;
}

export function isTimestamp(data: unknown): data is types.Timestamp {
  if (typeof data !== "string" || !checkTimestamp(data)) return false;
  return true;
}

export function isValue(data: unknown): data is types.Value {
  if (!checkPlainJson(data)) return false;
  return true;
}
