// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
import { isPlainJson as checkPlainJson, isPlainObject as checkPlainObject } from "../formats.js";
import type * as types from "./types.js";

// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
export function isAPIKeyLocation(data: unknown): data is types.APIKeyLocation {
  if (data !== "header" && data !== "query" && data !== "cookie") return false;
  return true;
}

export function isAPIKeySecurityScheme(data: unknown): data is types.APIKeySecurityScheme {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "type":
        if (value !== "apiKey") return false;
        found0++;
        break;
      case "description":
        if (typeof value !== "string") return false;
        break;
      case "in":
        if (!isAPIKeyLocation(value)) return false;
        found0++;
        break;
      case "name":
        if (typeof value !== "string") return false;
        found0++;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 3;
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
      case "stateTransitionHistory":
        if (typeof value !== "boolean") return false;
        break;
      case "extensions":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isAgentExtension(item)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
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
      case "url":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "preferredTransport":
        if (typeof value !== "string") return false;
        break;
      case "additionalInterfaces":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isAgentInterface(item)) return false;
        break;
      case "protocolVersion":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "version":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "provider":
        if (!isAgentProvider(value)) return false;
        break;
      case "documentationUrl":
        if (typeof value !== "string") return false;
        break;
      case "iconUrl":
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
      case "security":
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
      case "supportsAuthenticatedExtendedCard":
        if (typeof value !== "boolean") return false;
        break;
      case "signatures":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isAgentCardSignature(item)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 9;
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
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isAgentExtension(data: unknown): data is types.AgentExtension {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "uri":
        if (typeof value !== "string") return false;
        found0++;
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
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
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
      case "transport":
        if (typeof value !== "string") return false;
        found0++;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isAgentProvider(data: unknown): data is types.AgentProvider {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "organization":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "url":
        if (typeof value !== "string") return false;
        found0++;
        break;
      default: if (!checkPlainJson(value)) return false;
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
        if (typeof value !== "string") return false;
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
      case "security":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isSecurityRequirement(item)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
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
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "name":
        if (typeof value !== "string") return false;
        break;
      case "description":
        if (typeof value !== "string") return false;
        break;
      case "parts":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isPart(item)) return false;
        found0++;
        break;
      case "extensions":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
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
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 3;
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
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isDataPart(data: unknown): data is types.DataPart {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "kind":
        if (value !== "data") return false;
        found0++;
        break;
      case "data":
        if (!isStruct(value)) return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isDeleteTaskPushNotificationConfigParams(data: unknown): data is types.DeleteTaskPushNotificationConfigParams {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "id":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "pushNotificationConfigId":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isFileContent(data: unknown): data is types.FileContent {
  return isFileWithBytes(data) || isFileWithUri(data);
}

export function isFilePart(data: unknown): data is types.FilePart {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "kind":
        if (value !== "file") return false;
        found0++;
        break;
      case "file":
        if (!isFileContent(value)) return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isFileWithBytes(data: unknown): data is types.FileWithBytes {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "bytes":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "name":
        if (typeof value !== "string") return false;
        break;
      case "mimeType":
        if (typeof value !== "string") return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
}

export function isFileWithUri(data: unknown): data is types.FileWithUri {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "uri":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "name":
        if (typeof value !== "string") return false;
        break;
      case "mimeType":
        if (typeof value !== "string") return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
}

export function isGetTaskPushNotificationConfigParams(data: unknown): data is types.GetTaskPushNotificationConfigParams {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "id":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "pushNotificationConfigId":
        if (typeof value !== "string") return false;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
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
      case "type":
        if (value !== "http") return false;
        found0++;
        break;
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
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isImplicitOAuthFlow(data: unknown): data is types.ImplicitOAuthFlow {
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
      case "refreshUrl":
        if (typeof value !== "string") return false;
        break;
      case "scopes":
        if (!checkPlainObject(value)) return false;
        for (const item of Object.values(value)) if (typeof item !== "string") return false;
        found0++;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isListTaskPushNotificationConfigParams(data: unknown): data is types.ListTaskPushNotificationConfigParams {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "id":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
}

export function isMessage(data: unknown): data is types.Message {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "kind":
        if (value !== "message") return false;
        found0++;
        break;
      case "messageId":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "role":
        if (!isRole(value)) return false;
        found0++;
        break;
      case "parts":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (!isPart(item)) return false;
        found0++;
        break;
      case "contextId":
        if (typeof value !== "string") return false;
        break;
      case "taskId":
        if (typeof value !== "string") return false;
        break;
      case "referenceTaskIds":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      case "extensions":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 4;
}

export function isMessageSendConfiguration(data: unknown): data is types.MessageSendConfiguration {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "acceptedOutputModes":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        break;
      case "blocking":
        if (typeof value !== "boolean") return false;
        break;
      case "historyLength":
        if (typeof value !== "number" || !Number.isInteger(value) || value < -9007199254740991 || value > 9007199254740991) return false;
        break;
      case "pushNotificationConfig":
        if (!isPushNotificationConfig(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return true;
}

export function isMessageSendParams(data: unknown): data is types.MessageSendParams {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "message":
        if (!isMessage(value)) return false;
        found0++;
        break;
      case "configuration":
        if (!isMessageSendConfiguration(value)) return false;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
}

export function isMutualTLSSecurityScheme(data: unknown): data is types.MutualTLSSecurityScheme {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "type":
        if (value !== "mutualTLS") return false;
        found0++;
        break;
      case "description":
        if (typeof value !== "string") return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
}

export function isOAuth2SecurityScheme(data: unknown): data is types.OAuth2SecurityScheme {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "type":
        if (value !== "oauth2") return false;
        found0++;
        break;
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
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isOAuthFlows(data: unknown): data is types.OAuthFlows {
  if (!checkPlainObject(data)) return false;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "authorizationCode":
        if (!isAuthorizationCodeOAuthFlow(value)) return false;
        break;
      case "clientCredentials":
        if (!isClientCredentialsOAuthFlow(value)) return false;
        break;
      case "implicit":
        if (!isImplicitOAuthFlow(value)) return false;
        break;
      case "password":
        if (!isPasswordOAuthFlow(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return true;
}

export function isOpenIdConnectSecurityScheme(data: unknown): data is types.OpenIdConnectSecurityScheme {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "type":
        if (value !== "openIdConnect") return false;
        found0++;
        break;
      case "description":
        if (typeof value !== "string") return false;
        break;
      case "openIdConnectUrl":
        if (typeof value !== "string") return false;
        found0++;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isPart(data: unknown): data is types.Part {
  if (typeof data !== "object" || data === null) return false;
  switch ((data as Record<string, unknown>).kind) {
    case "text": return isTextPart(data);
    case "file": return isFilePart(data);
    case "data": return isDataPart(data);
    default: return false;
  }
}

export function isPasswordOAuthFlow(data: unknown): data is types.PasswordOAuthFlow {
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
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isPushNotificationAuthenticationInfo(data: unknown): data is types.PushNotificationAuthenticationInfo {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "schemes":
        if (!Array.isArray(value)) return false;
        for (const item of value) if (typeof item !== "string") return false;
        found0++;
        break;
      case "credentials":
        if (typeof value !== "string") return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
}

export function isPushNotificationConfig(data: unknown): data is types.PushNotificationConfig {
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
      case "id":
        if (typeof value !== "string") return false;
        break;
      case "token":
        if (typeof value !== "string") return false;
        break;
      case "authentication":
        if (!isPushNotificationAuthenticationInfo(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
}

export function isRole(data: unknown): data is types.Role {
  if (data !== "user" && data !== "agent") return false;
  return true;
}

export function isScopes(data: unknown): data is types.Scopes {
  if (!Array.isArray(data)) return false;
  for (const item of data) if (typeof item !== "string") return false;
  return true;
}

export function isSecurityRequirement(data: unknown): data is types.SecurityRequirement {
  if (!checkPlainObject(data)) return false;
  for (const item of Object.values(data)) if (!isScopes(item)) return false;
  return true;
}

export function isSecurityScheme(data: unknown): data is types.SecurityScheme {
  if (typeof data !== "object" || data === null) return false;
  switch ((data as Record<string, unknown>).type) {
    case "apiKey": return isAPIKeySecurityScheme(data);
    case "http": return isHTTPAuthSecurityScheme(data);
    case "oauth2": return isOAuth2SecurityScheme(data);
    case "openIdConnect": return isOpenIdConnectSecurityScheme(data);
    case "mutualTLS": return isMutualTLSSecurityScheme(data);
    default: return false;
  }
}

export function isSendMessageResult(data: unknown): data is types.SendMessageResult {
  if (typeof data !== "object" || data === null) return false;
  switch ((data as Record<string, unknown>).kind) {
    case "task": return isTask(data);
    case "message": return isMessage(data);
    default: return false;
  }
}

export function isStreamResponse(data: unknown): data is types.StreamResponse {
  if (typeof data !== "object" || data === null) return false;
  switch ((data as Record<string, unknown>).kind) {
    case "task": return isTask(data);
    case "message": return isMessage(data);
    case "status-update": return isTaskStatusUpdateEvent(data);
    case "artifact-update": return isTaskArtifactUpdateEvent(data);
    default: return false;
  }
}

export function isStruct(data: unknown): data is types.Struct {
  if (!checkPlainObject(data) || !checkPlainJson(data)) return false;
  return true;
}

export function isTask(data: unknown): data is types.Task {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "kind":
        if (value !== "task") return false;
        found0++;
        break;
      case "id":
        if (typeof value !== "string") return false;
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
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 4;
}

export function isTaskArtifactUpdateEvent(data: unknown): data is types.TaskArtifactUpdateEvent {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "kind":
        if (value !== "artifact-update") return false;
        found0++;
        break;
      case "taskId":
        if (typeof value !== "string") return false;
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
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 4;
}

export function isTaskIdParams(data: unknown): data is types.TaskIdParams {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "id":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
}

export function isTaskPushNotificationConfig(data: unknown): data is types.TaskPushNotificationConfig {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "taskId":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "pushNotificationConfig":
        if (!isPushNotificationConfig(value)) return false;
        found0++;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}

export function isTaskPushNotificationConfigList(data: unknown): data is types.TaskPushNotificationConfigList {
  if (!Array.isArray(data)) return false;
  for (const item of data) if (!isTaskPushNotificationConfig(item)) return false;
  return true;
}

export function isTaskQueryParams(data: unknown): data is types.TaskQueryParams {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "id":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "historyLength":
        if (typeof value !== "number" || !Number.isInteger(value) || value < -9007199254740991 || value > 9007199254740991) return false;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 1;
}

export function isTaskState(data: unknown): data is types.TaskState {
  if (data !== "submitted" && data !== "working" && data !== "input-required" && data !== "auth-required" && data !== "completed" && data !== "canceled" && data !== "failed" && data !== "rejected" && data !== "unknown") return false;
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
        if (typeof value !== "string") return false;
        break;
      default: if (!checkPlainJson(value)) return false;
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
      case "kind":
        if (value !== "status-update") return false;
        found0++;
        break;
      case "taskId":
        if (typeof value !== "string") return false;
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
      case "final":
        if (typeof value !== "boolean") return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 5;
}

export function isTextPart(data: unknown): data is types.TextPart {
  if (!checkPlainObject(data)) return false;
  let found0 = 0;
  for (const key in data) {
    const value = data[key];
    if (value === undefined) continue;
    switch (key) {
      case "kind":
        if (value !== "text") return false;
        found0++;
        break;
      case "text":
        if (typeof value !== "string") return false;
        found0++;
        break;
      case "metadata":
        if (!isStruct(value)) return false;
        break;
      default: if (!checkPlainJson(value)) return false;
    }
  }
  return found0 === 2;
}
