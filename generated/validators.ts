// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
import { isBase64 as checkBase64, isObject as checkObject, isPlainJson as checkPlainJson, isPlainObject as checkPlainObject, isTimestamp as checkTimestamp } from "./formats.js";
import type * as types from "./types.js";

// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
export function isAPIKeySecurityScheme(data: unknown): data is types.APIKeySecurityScheme {
  if (!checkObject(data)) return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (typeof data["location"] !== "string") return false;
  if (typeof data["name"] !== "string") return false;
  for (const key in data) if (key !== "description" && key !== "location" && key !== "name" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentCapabilities(data: unknown): data is types.AgentCapabilities {
  if (!checkObject(data)) return false;
  if (data["streaming"] !== undefined) {
    if (typeof data["streaming"] !== "boolean") return false;
  }
  if (data["pushNotifications"] !== undefined) {
    if (typeof data["pushNotifications"] !== "boolean") return false;
  }
  if (data["extensions"] !== undefined) {
    if (!Array.isArray(data["extensions"])) return false;
    for (const item of data["extensions"]) if (!isAgentExtension(item)) return false;
  }
  if (data["extendedAgentCard"] !== undefined) {
    if (typeof data["extendedAgentCard"] !== "boolean") return false;
  }
  for (const key in data) if (key !== "streaming" && key !== "pushNotifications" && key !== "extensions" && key !== "extendedAgentCard" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentCard(data: unknown): data is types.AgentCard {
  if (!checkObject(data)) return false;
  if (typeof data["name"] !== "string") return false;
  if (typeof data["description"] !== "string") return false;
  if (!Array.isArray(data["supportedInterfaces"]) || data["supportedInterfaces"].length === 0) return false;
  for (const item of data["supportedInterfaces"]) if (!isAgentInterface(item)) return false;
  if (data["provider"] !== undefined) {
    if (!isAgentProvider(data["provider"])) return false;
  }
  if (typeof data["version"] !== "string") return false;
  if (data["documentationUrl"] !== undefined) {
    if (typeof data["documentationUrl"] !== "string") return false;
  }
  if (!isAgentCapabilities(data["capabilities"])) return false;
  if (data["securitySchemes"] !== undefined) {
    if (!checkPlainObject(data["securitySchemes"])) return false;
    for (const item of Object.values(data["securitySchemes"])) if (!isSecurityScheme(item)) return false;
  }
  if (data["securityRequirements"] !== undefined) {
    if (!Array.isArray(data["securityRequirements"])) return false;
    for (const item of data["securityRequirements"]) if (!isSecurityRequirement(item)) return false;
  }
  if (!Array.isArray(data["defaultInputModes"])) return false;
  for (const item of data["defaultInputModes"]) if (typeof item !== "string") return false;
  if (!Array.isArray(data["defaultOutputModes"])) return false;
  for (const item of data["defaultOutputModes"]) if (typeof item !== "string") return false;
  if (!Array.isArray(data["skills"])) return false;
  for (const item of data["skills"]) if (!isAgentSkill(item)) return false;
  if (data["signatures"] !== undefined) {
    if (!Array.isArray(data["signatures"])) return false;
    for (const item of data["signatures"]) if (!isAgentCardSignature(item)) return false;
  }
  if (data["iconUrl"] !== undefined) {
    if (typeof data["iconUrl"] !== "string") return false;
  }
  for (const key in data) if (key !== "name" && key !== "description" && key !== "supportedInterfaces" && key !== "provider" && key !== "version" && key !== "documentationUrl" && key !== "capabilities" && key !== "securitySchemes" && key !== "securityRequirements" && key !== "defaultInputModes" && key !== "defaultOutputModes" && key !== "skills" && key !== "signatures" && key !== "iconUrl" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentCardSignature(data: unknown): data is types.AgentCardSignature {
  if (!checkObject(data)) return false;
  if (typeof data["protected"] !== "string") return false;
  if (typeof data["signature"] !== "string") return false;
  if (data["header"] !== undefined) {
    if (!isStruct(data["header"])) return false;
  }
  for (const key in data) if (key !== "protected" && key !== "signature" && key !== "header" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentExtension(data: unknown): data is types.AgentExtension {
  if (!checkObject(data)) return false;
  if (data["uri"] !== undefined) {
    if (typeof data["uri"] !== "string") return false;
  }
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (data["required"] !== undefined) {
    if (typeof data["required"] !== "boolean") return false;
  }
  if (data["params"] !== undefined) {
    if (!isStruct(data["params"])) return false;
  }
  for (const key in data) if (key !== "uri" && key !== "description" && key !== "required" && key !== "params" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentInterface(data: unknown): data is types.AgentInterface {
  if (!checkObject(data)) return false;
  if (typeof data["url"] !== "string") return false;
  if (typeof data["protocolBinding"] !== "string") return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (typeof data["protocolVersion"] !== "string") return false;
  for (const key in data) if (key !== "url" && key !== "protocolBinding" && key !== "tenant" && key !== "protocolVersion" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentProvider(data: unknown): data is types.AgentProvider {
  if (!checkObject(data)) return false;
  if (typeof data["url"] !== "string") return false;
  if (typeof data["organization"] !== "string") return false;
  for (const key in data) if (key !== "url" && key !== "organization" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentSkill(data: unknown): data is types.AgentSkill {
  if (!checkObject(data)) return false;
  if (typeof data["id"] !== "string" || data["id"] === "") return false;
  if (typeof data["name"] !== "string") return false;
  if (typeof data["description"] !== "string") return false;
  if (!Array.isArray(data["tags"])) return false;
  for (const item of data["tags"]) if (typeof item !== "string") return false;
  if (data["examples"] !== undefined) {
    if (!Array.isArray(data["examples"])) return false;
    for (const item of data["examples"]) if (typeof item !== "string") return false;
  }
  if (data["inputModes"] !== undefined) {
    if (!Array.isArray(data["inputModes"])) return false;
    for (const item of data["inputModes"]) if (typeof item !== "string") return false;
  }
  if (data["outputModes"] !== undefined) {
    if (!Array.isArray(data["outputModes"])) return false;
    for (const item of data["outputModes"]) if (typeof item !== "string") return false;
  }
  if (data["securityRequirements"] !== undefined) {
    if (!Array.isArray(data["securityRequirements"])) return false;
    for (const item of data["securityRequirements"]) if (!isSecurityRequirement(item)) return false;
  }
  for (const key in data) if (key !== "id" && key !== "name" && key !== "description" && key !== "tags" && key !== "examples" && key !== "inputModes" && key !== "outputModes" && key !== "securityRequirements" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isArtifact(data: unknown): data is types.Artifact {
  if (!checkObject(data)) return false;
  if (typeof data["artifactId"] !== "string" || data["artifactId"] === "") return false;
  if (data["name"] !== undefined) {
    if (typeof data["name"] !== "string") return false;
  }
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (!Array.isArray(data["parts"]) || data["parts"].length === 0) return false;
  for (const item of data["parts"]) if (!isPart(item)) return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  if (data["extensions"] !== undefined) {
    if (!Array.isArray(data["extensions"])) return false;
    for (const item of data["extensions"]) if (typeof item !== "string") return false;
  }
  for (const key in data) if (key !== "artifactId" && key !== "name" && key !== "description" && key !== "parts" && key !== "metadata" && key !== "extensions" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAuthenticationInfo(data: unknown): data is types.AuthenticationInfo {
  if (!checkObject(data)) return false;
  if (typeof data["scheme"] !== "string") return false;
  if (data["credentials"] !== undefined) {
    if (typeof data["credentials"] !== "string") return false;
  }
  for (const key in data) if (key !== "scheme" && key !== "credentials" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAuthorizationCodeOAuthFlow(data: unknown): data is types.AuthorizationCodeOAuthFlow {
  if (!checkObject(data)) return false;
  if (typeof data["authorizationUrl"] !== "string") return false;
  if (typeof data["tokenUrl"] !== "string") return false;
  if (data["refreshUrl"] !== undefined) {
    if (typeof data["refreshUrl"] !== "string") return false;
  }
  if (!checkPlainObject(data["scopes"])) return false;
  for (const item of Object.values(data["scopes"])) if (typeof item !== "string") return false;
  if (data["pkceRequired"] !== undefined) {
    if (typeof data["pkceRequired"] !== "boolean") return false;
  }
  for (const key in data) if (key !== "authorizationUrl" && key !== "tokenUrl" && key !== "refreshUrl" && key !== "scopes" && key !== "pkceRequired" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isCancelTaskRequest(data: unknown): data is types.CancelTaskRequest {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (typeof data["id"] !== "string" || data["id"] === "") return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "tenant" && key !== "id" && key !== "metadata" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isClientCredentialsOAuthFlow(data: unknown): data is types.ClientCredentialsOAuthFlow {
  if (!checkObject(data)) return false;
  if (typeof data["tokenUrl"] !== "string") return false;
  if (data["refreshUrl"] !== undefined) {
    if (typeof data["refreshUrl"] !== "string") return false;
  }
  if (!checkPlainObject(data["scopes"])) return false;
  for (const item of Object.values(data["scopes"])) if (typeof item !== "string") return false;
  for (const key in data) if (key !== "tokenUrl" && key !== "refreshUrl" && key !== "scopes" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isDeleteTaskPushNotificationConfigRequest(data: unknown): data is types.DeleteTaskPushNotificationConfigRequest {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (typeof data["taskId"] !== "string" || data["taskId"] === "") return false;
  if (typeof data["id"] !== "string" || data["id"] === "") return false;
  for (const key in data) if (key !== "tenant" && key !== "taskId" && key !== "id" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isDeviceCodeOAuthFlow(data: unknown): data is types.DeviceCodeOAuthFlow {
  if (!checkObject(data)) return false;
  if (typeof data["deviceAuthorizationUrl"] !== "string") return false;
  if (typeof data["tokenUrl"] !== "string") return false;
  if (data["refreshUrl"] !== undefined) {
    if (typeof data["refreshUrl"] !== "string") return false;
  }
  if (!checkPlainObject(data["scopes"])) return false;
  for (const item of Object.values(data["scopes"])) if (typeof item !== "string") return false;
  for (const key in data) if (key !== "deviceAuthorizationUrl" && key !== "tokenUrl" && key !== "refreshUrl" && key !== "scopes" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isGetExtendedAgentCardRequest(data: unknown): data is types.GetExtendedAgentCardRequest {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  for (const key in data) if (key !== "tenant" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isGetTaskPushNotificationConfigRequest(data: unknown): data is types.GetTaskPushNotificationConfigRequest {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (typeof data["taskId"] !== "string" || data["taskId"] === "") return false;
  if (typeof data["id"] !== "string" || data["id"] === "") return false;
  for (const key in data) if (key !== "tenant" && key !== "taskId" && key !== "id" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isGetTaskRequest(data: unknown): data is types.GetTaskRequest {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (typeof data["id"] !== "string" || data["id"] === "") return false;
  if (data["historyLength"] !== undefined) {
    if (typeof data["historyLength"] !== "number" || !Number.isInteger(data["historyLength"]) || data["historyLength"] < 0 || data["historyLength"] > 2147483647) return false;
  }
  for (const key in data) if (key !== "tenant" && key !== "id" && key !== "historyLength" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isHTTPAuthSecurityScheme(data: unknown): data is types.HTTPAuthSecurityScheme {
  if (!checkObject(data)) return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (typeof data["scheme"] !== "string") return false;
  if (data["bearerFormat"] !== undefined) {
    if (typeof data["bearerFormat"] !== "string") return false;
  }
  for (const key in data) if (key !== "description" && key !== "scheme" && key !== "bearerFormat" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isImplicitOAuthFlow(data: unknown): data is types.ImplicitOAuthFlow {
  if (!checkObject(data)) return false;
  if (data["authorizationUrl"] !== undefined) {
    if (typeof data["authorizationUrl"] !== "string") return false;
  }
  if (data["refreshUrl"] !== undefined) {
    if (typeof data["refreshUrl"] !== "string") return false;
  }
  if (data["scopes"] !== undefined) {
    if (!checkPlainObject(data["scopes"])) return false;
    for (const item of Object.values(data["scopes"])) if (typeof item !== "string") return false;
  }
  for (const key in data) if (key !== "authorizationUrl" && key !== "refreshUrl" && key !== "scopes" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isListTaskPushNotificationConfigsRequest(data: unknown): data is types.ListTaskPushNotificationConfigsRequest {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (typeof data["taskId"] !== "string" || data["taskId"] === "") return false;
  if (data["pageSize"] !== undefined) {
    if (typeof data["pageSize"] !== "number" || !Number.isInteger(data["pageSize"]) || data["pageSize"] < -2147483648 || data["pageSize"] > 2147483647) return false;
  }
  if (data["pageToken"] !== undefined) {
    if (typeof data["pageToken"] !== "string") return false;
  }
  for (const key in data) if (key !== "tenant" && key !== "taskId" && key !== "pageSize" && key !== "pageToken" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isListTaskPushNotificationConfigsResponse(data: unknown): data is types.ListTaskPushNotificationConfigsResponse {
  if (!checkObject(data)) return false;
  if (data["configs"] !== undefined) {
    if (!Array.isArray(data["configs"])) return false;
    for (const item of data["configs"]) if (!isTaskPushNotificationConfig(item)) return false;
  }
  if (data["nextPageToken"] !== undefined) {
    if (typeof data["nextPageToken"] !== "string") return false;
  }
  for (const key in data) if (key !== "configs" && key !== "nextPageToken" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isListTasksRequest(data: unknown): data is types.ListTasksRequest {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (data["contextId"] !== undefined) {
    if (typeof data["contextId"] !== "string") return false;
  }
  if (data["status"] !== undefined) {
    if (!isTaskState(data["status"])) return false;
  }
  if (data["pageSize"] !== undefined) {
    if (typeof data["pageSize"] !== "number" || !Number.isInteger(data["pageSize"]) || data["pageSize"] < 1 || data["pageSize"] > 100) return false;
  }
  if (data["pageToken"] !== undefined) {
    if (typeof data["pageToken"] !== "string") return false;
  }
  if (data["historyLength"] !== undefined) {
    if (typeof data["historyLength"] !== "number" || !Number.isInteger(data["historyLength"]) || data["historyLength"] < 0 || data["historyLength"] > 2147483647) return false;
  }
  if (data["statusTimestampAfter"] !== undefined) {
    if (!isTimestamp(data["statusTimestampAfter"])) return false;
  }
  if (data["includeArtifacts"] !== undefined) {
    if (typeof data["includeArtifacts"] !== "boolean") return false;
  }
  for (const key in data) if (key !== "tenant" && key !== "contextId" && key !== "status" && key !== "pageSize" && key !== "pageToken" && key !== "historyLength" && key !== "statusTimestampAfter" && key !== "includeArtifacts" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isListTasksResponse(data: unknown): data is types.ListTasksResponse {
  if (!checkObject(data)) return false;
  if (!Array.isArray(data["tasks"])) return false;
  for (const item of data["tasks"]) if (!isTask(item)) return false;
  if (typeof data["nextPageToken"] !== "string") return false;
  if (typeof data["pageSize"] !== "number" || !Number.isInteger(data["pageSize"]) || data["pageSize"] < -2147483648 || data["pageSize"] > 2147483647) return false;
  if (typeof data["totalSize"] !== "number" || !Number.isInteger(data["totalSize"]) || data["totalSize"] < -2147483648 || data["totalSize"] > 2147483647) return false;
  for (const key in data) if (key !== "tasks" && key !== "nextPageToken" && key !== "pageSize" && key !== "totalSize" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isMessage(data: unknown): data is types.Message {
  if (!checkObject(data)) return false;
  if (typeof data["messageId"] !== "string" || data["messageId"] === "") return false;
  if (data["contextId"] !== undefined) {
    if (typeof data["contextId"] !== "string") return false;
  }
  if (data["taskId"] !== undefined) {
    if (typeof data["taskId"] !== "string") return false;
  }
  if (!isRole(data["role"])) return false;
  if (!Array.isArray(data["parts"]) || data["parts"].length === 0) return false;
  for (const item of data["parts"]) if (!isPart(item)) return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  if (data["extensions"] !== undefined) {
    if (!Array.isArray(data["extensions"])) return false;
    for (const item of data["extensions"]) if (typeof item !== "string") return false;
  }
  if (data["referenceTaskIds"] !== undefined) {
    if (!Array.isArray(data["referenceTaskIds"])) return false;
    for (const item of data["referenceTaskIds"]) if (typeof item !== "string") return false;
  }
  for (const key in data) if (key !== "messageId" && key !== "contextId" && key !== "taskId" && key !== "role" && key !== "parts" && key !== "metadata" && key !== "extensions" && key !== "referenceTaskIds" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isMutualTlsSecurityScheme(data: unknown): data is types.MutualTlsSecurityScheme {
  if (!checkObject(data)) return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  for (const key in data) if (key !== "description" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isOAuth2SecurityScheme(data: unknown): data is types.OAuth2SecurityScheme {
  if (!checkObject(data)) return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (!isOAuthFlows(data["flows"])) return false;
  if (data["oauth2MetadataUrl"] !== undefined) {
    if (typeof data["oauth2MetadataUrl"] !== "string") return false;
  }
  for (const key in data) if (key !== "description" && key !== "flows" && key !== "oauth2MetadataUrl" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isOAuthFlows(data: unknown): data is types.OAuthFlows {
  if (!checkObject(data)) return false;
  if (data["authorizationCode"] !== undefined) {
    if (!isAuthorizationCodeOAuthFlow(data["authorizationCode"])) return false;
  }
  if (data["clientCredentials"] !== undefined) {
    if (!isClientCredentialsOAuthFlow(data["clientCredentials"])) return false;
  }
  if (data["implicit"] !== undefined) {
    if (!isImplicitOAuthFlow(data["implicit"])) return false;
  }
  if (data["password"] !== undefined) {
    if (!isPasswordOAuthFlow(data["password"])) return false;
  }
  if (data["deviceCode"] !== undefined) {
    if (!isDeviceCodeOAuthFlow(data["deviceCode"])) return false;
  }
  if ((data["authorizationCode"] === undefined ? 0 : 1) + (data["clientCredentials"] === undefined ? 0 : 1) + (data["implicit"] === undefined ? 0 : 1) + (data["password"] === undefined ? 0 : 1) + (data["deviceCode"] === undefined ? 0 : 1) !== 1) return false;
  for (const key in data) if (key !== "authorizationCode" && key !== "clientCredentials" && key !== "implicit" && key !== "password" && key !== "deviceCode" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isOpenIdConnectSecurityScheme(data: unknown): data is types.OpenIdConnectSecurityScheme {
  if (!checkObject(data)) return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (typeof data["openIdConnectUrl"] !== "string") return false;
  for (const key in data) if (key !== "description" && key !== "openIdConnectUrl" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isPart(data: unknown): data is types.Part {
  if (!checkObject(data)) return false;
  if (data["text"] !== undefined) {
    if (typeof data["text"] !== "string") return false;
  }
  if (data["raw"] !== undefined) {
    if (typeof data["raw"] !== "string" || !checkBase64(data["raw"])) return false;
  }
  if (data["url"] !== undefined) {
    if (typeof data["url"] !== "string") return false;
  }
  if (data["data"] !== undefined) {
    if (!isValue(data["data"])) return false;
  }
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  if (data["filename"] !== undefined) {
    if (typeof data["filename"] !== "string") return false;
  }
  if (data["mediaType"] !== undefined) {
    if (typeof data["mediaType"] !== "string") return false;
  }
  if ((data["text"] === undefined ? 0 : 1) + (data["raw"] === undefined ? 0 : 1) + (data["url"] === undefined ? 0 : 1) + (data["data"] === undefined ? 0 : 1) !== 1) return false;
  for (const key in data) if (key !== "text" && key !== "raw" && key !== "url" && key !== "data" && key !== "metadata" && key !== "filename" && key !== "mediaType" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isPasswordOAuthFlow(data: unknown): data is types.PasswordOAuthFlow {
  if (!checkObject(data)) return false;
  if (data["tokenUrl"] !== undefined) {
    if (typeof data["tokenUrl"] !== "string") return false;
  }
  if (data["refreshUrl"] !== undefined) {
    if (typeof data["refreshUrl"] !== "string") return false;
  }
  if (data["scopes"] !== undefined) {
    if (!checkPlainObject(data["scopes"])) return false;
    for (const item of Object.values(data["scopes"])) if (typeof item !== "string") return false;
  }
  for (const key in data) if (key !== "tokenUrl" && key !== "refreshUrl" && key !== "scopes" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isRole(data: unknown): data is types.Role {
  if (data !== "ROLE_UNSPECIFIED" && data !== "ROLE_USER" && data !== "ROLE_AGENT") return false;
  return true;
}

export function isSecurityRequirement(data: unknown): data is types.SecurityRequirement {
  if (!checkObject(data)) return false;
  if (data["schemes"] !== undefined) {
    if (!checkPlainObject(data["schemes"])) return false;
    for (const item of Object.values(data["schemes"])) if (!isStringList(item)) return false;
  }
  for (const key in data) if (key !== "schemes" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isSecurityScheme(data: unknown): data is types.SecurityScheme {
  if (!checkObject(data)) return false;
  if (data["apiKeySecurityScheme"] !== undefined) {
    if (!isAPIKeySecurityScheme(data["apiKeySecurityScheme"])) return false;
  }
  if (data["httpAuthSecurityScheme"] !== undefined) {
    if (!isHTTPAuthSecurityScheme(data["httpAuthSecurityScheme"])) return false;
  }
  if (data["oauth2SecurityScheme"] !== undefined) {
    if (!isOAuth2SecurityScheme(data["oauth2SecurityScheme"])) return false;
  }
  if (data["openIdConnectSecurityScheme"] !== undefined) {
    if (!isOpenIdConnectSecurityScheme(data["openIdConnectSecurityScheme"])) return false;
  }
  if (data["mtlsSecurityScheme"] !== undefined) {
    if (!isMutualTlsSecurityScheme(data["mtlsSecurityScheme"])) return false;
  }
  if ((data["apiKeySecurityScheme"] === undefined ? 0 : 1) + (data["httpAuthSecurityScheme"] === undefined ? 0 : 1) + (data["oauth2SecurityScheme"] === undefined ? 0 : 1) + (data["openIdConnectSecurityScheme"] === undefined ? 0 : 1) + (data["mtlsSecurityScheme"] === undefined ? 0 : 1) !== 1) return false;
  for (const key in data) if (key !== "apiKeySecurityScheme" && key !== "httpAuthSecurityScheme" && key !== "oauth2SecurityScheme" && key !== "openIdConnectSecurityScheme" && key !== "mtlsSecurityScheme" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isSendMessageConfiguration(data: unknown): data is types.SendMessageConfiguration {
  if (!checkObject(data)) return false;
  if (data["acceptedOutputModes"] !== undefined) {
    if (!Array.isArray(data["acceptedOutputModes"])) return false;
    for (const item of data["acceptedOutputModes"]) if (typeof item !== "string") return false;
  }
  if (data["taskPushNotificationConfig"] !== undefined) {
    if (!isTaskPushNotificationConfig(data["taskPushNotificationConfig"])) return false;
  }
  if (data["historyLength"] !== undefined) {
    if (typeof data["historyLength"] !== "number" || !Number.isInteger(data["historyLength"]) || data["historyLength"] < 0 || data["historyLength"] > 2147483647) return false;
  }
  if (data["returnImmediately"] !== undefined) {
    if (typeof data["returnImmediately"] !== "boolean") return false;
  }
  for (const key in data) if (key !== "acceptedOutputModes" && key !== "taskPushNotificationConfig" && key !== "historyLength" && key !== "returnImmediately" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isSendMessageRequest(data: unknown): data is types.SendMessageRequest {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (!isMessage(data["message"])) return false;
  if (data["configuration"] !== undefined) {
    if (!isSendMessageConfiguration(data["configuration"])) return false;
  }
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "tenant" && key !== "message" && key !== "configuration" && key !== "metadata" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isSendMessageResponse(data: unknown): data is types.SendMessageResponse {
  if (!checkObject(data)) return false;
  if (data["task"] !== undefined) {
    if (!isTask(data["task"])) return false;
  }
  if (data["message"] !== undefined) {
    if (!isMessage(data["message"])) return false;
  }
  if ((data["task"] === undefined ? 0 : 1) + (data["message"] === undefined ? 0 : 1) !== 1) return false;
  for (const key in data) if (key !== "task" && key !== "message" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isStreamResponse(data: unknown): data is types.StreamResponse {
  if (!checkObject(data)) return false;
  if (data["task"] !== undefined) {
    if (!isTask(data["task"])) return false;
  }
  if (data["message"] !== undefined) {
    if (!isMessage(data["message"])) return false;
  }
  if (data["statusUpdate"] !== undefined) {
    if (!isTaskStatusUpdateEvent(data["statusUpdate"])) return false;
  }
  if (data["artifactUpdate"] !== undefined) {
    if (!isTaskArtifactUpdateEvent(data["artifactUpdate"])) return false;
  }
  if ((data["task"] === undefined ? 0 : 1) + (data["message"] === undefined ? 0 : 1) + (data["statusUpdate"] === undefined ? 0 : 1) + (data["artifactUpdate"] === undefined ? 0 : 1) !== 1) return false;
  for (const key in data) if (key !== "task" && key !== "message" && key !== "statusUpdate" && key !== "artifactUpdate" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isStringList(data: unknown): data is types.StringList {
  if (!checkObject(data)) return false;
  if (data["list"] !== undefined) {
    if (!Array.isArray(data["list"])) return false;
    for (const item of data["list"]) if (typeof item !== "string") return false;
  }
  for (const key in data) if (key !== "list" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isStruct(data: unknown): data is types.Struct {
  if (!checkPlainObject(data) || !checkPlainJson(data)) return false;
  return true;
}

export function isSubscribeToTaskRequest(data: unknown): data is types.SubscribeToTaskRequest {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (typeof data["id"] !== "string" || data["id"] === "") return false;
  for (const key in data) if (key !== "tenant" && key !== "id" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTask(data: unknown): data is types.Task {
  if (!checkObject(data)) return false;
  if (typeof data["id"] !== "string" || data["id"] === "") return false;
  if (data["contextId"] !== undefined) {
    if (typeof data["contextId"] !== "string") return false;
  }
  if (!isTaskStatus(data["status"])) return false;
  if (data["artifacts"] !== undefined) {
    if (!Array.isArray(data["artifacts"])) return false;
    for (const item of data["artifacts"]) if (!isArtifact(item)) return false;
  }
  if (data["history"] !== undefined) {
    if (!Array.isArray(data["history"])) return false;
    for (const item of data["history"]) if (!isMessage(item)) return false;
  }
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "id" && key !== "contextId" && key !== "status" && key !== "artifacts" && key !== "history" && key !== "metadata" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskArtifactUpdateEvent(data: unknown): data is types.TaskArtifactUpdateEvent {
  if (!checkObject(data)) return false;
  if (typeof data["taskId"] !== "string" || data["taskId"] === "") return false;
  if (typeof data["contextId"] !== "string") return false;
  if (!isArtifact(data["artifact"])) return false;
  if (data["append"] !== undefined) {
    if (typeof data["append"] !== "boolean") return false;
  }
  if (data["lastChunk"] !== undefined) {
    if (typeof data["lastChunk"] !== "boolean") return false;
  }
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "taskId" && key !== "contextId" && key !== "artifact" && key !== "append" && key !== "lastChunk" && key !== "metadata" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskPushNotificationConfig(data: unknown): data is types.TaskPushNotificationConfig {
  if (!checkObject(data)) return false;
  if (data["tenant"] !== undefined) {
    if (typeof data["tenant"] !== "string") return false;
  }
  if (data["id"] !== undefined) {
    if (typeof data["id"] !== "string") return false;
  }
  if (data["taskId"] !== undefined) {
    if (typeof data["taskId"] !== "string") return false;
  }
  if (typeof data["url"] !== "string") return false;
  if (data["token"] !== undefined) {
    if (typeof data["token"] !== "string") return false;
  }
  if (data["authentication"] !== undefined) {
    if (!isAuthenticationInfo(data["authentication"])) return false;
  }
  for (const key in data) if (key !== "tenant" && key !== "id" && key !== "taskId" && key !== "url" && key !== "token" && key !== "authentication" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskState(data: unknown): data is types.TaskState {
  if (data !== "TASK_STATE_UNSPECIFIED" && data !== "TASK_STATE_SUBMITTED" && data !== "TASK_STATE_WORKING" && data !== "TASK_STATE_COMPLETED" && data !== "TASK_STATE_FAILED" && data !== "TASK_STATE_CANCELED" && data !== "TASK_STATE_INPUT_REQUIRED" && data !== "TASK_STATE_REJECTED" && data !== "TASK_STATE_AUTH_REQUIRED") return false;
  return true;
}

export function isTaskStatus(data: unknown): data is types.TaskStatus {
  if (!checkObject(data)) return false;
  if (!isTaskState(data["state"])) return false;
  if (data["message"] !== undefined) {
    if (!isMessage(data["message"])) return false;
  }
  if (data["timestamp"] !== undefined) {
    if (!isTimestamp(data["timestamp"])) return false;
  }
  for (const key in data) if (key !== "state" && key !== "message" && key !== "timestamp" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskStatusUpdateEvent(data: unknown): data is types.TaskStatusUpdateEvent {
  if (!checkObject(data)) return false;
  if (typeof data["taskId"] !== "string" || data["taskId"] === "") return false;
  if (typeof data["contextId"] !== "string") return false;
  if (!isTaskStatus(data["status"])) return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "taskId" && key !== "contextId" && key !== "status" && key !== "metadata" && data[key] !== undefined) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTimestamp(data: unknown): data is types.Timestamp {
  if (typeof data !== "string" || !checkTimestamp(data)) return false;
  return true;
}

export function isValue(data: unknown): data is types.Value {
  if (!checkPlainJson(data)) return false;
  return true;
}
