// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
import { isObject as checkObject, isPlainJson as checkPlainJson, isPlainObject as checkPlainObject } from "../formats.js";
import type * as types from "./types.js";

// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
export function isAPIKeyLocation(data: unknown): data is types.APIKeyLocation {
  if (data !== "header" && data !== "query" && data !== "cookie") return false;
  return true;
}

export function isAPIKeySecurityScheme(data: unknown): data is types.APIKeySecurityScheme {
  if (!checkObject(data)) return false;
  if (data["type"] !== "apiKey") return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (!isAPIKeyLocation(data["in"])) return false;
  if (typeof data["name"] !== "string") return false;
  for (const key in data) if (key !== "type" && key !== "description" && key !== "in" && key !== "name" && !checkPlainJson(data[key])) return false;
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
  if (data["stateTransitionHistory"] !== undefined) {
    if (typeof data["stateTransitionHistory"] !== "boolean") return false;
  }
  if (data["extensions"] !== undefined) {
    if (!Array.isArray(data["extensions"])) return false;
    for (const item of data["extensions"]) if (!isAgentExtension(item)) return false;
  }
  for (const key in data) if (key !== "streaming" && key !== "pushNotifications" && key !== "stateTransitionHistory" && key !== "extensions" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentCard(data: unknown): data is types.AgentCard {
  if (!checkObject(data)) return false;
  if (typeof data["name"] !== "string") return false;
  if (typeof data["description"] !== "string") return false;
  if (typeof data["url"] !== "string") return false;
  if (data["preferredTransport"] !== undefined) {
    if (typeof data["preferredTransport"] !== "string") return false;
  }
  if (data["additionalInterfaces"] !== undefined) {
    if (!Array.isArray(data["additionalInterfaces"])) return false;
    for (const item of data["additionalInterfaces"]) if (!isAgentInterface(item)) return false;
  }
  if (typeof data["protocolVersion"] !== "string") return false;
  if (typeof data["version"] !== "string") return false;
  if (data["provider"] !== undefined) {
    if (!isAgentProvider(data["provider"])) return false;
  }
  if (data["documentationUrl"] !== undefined) {
    if (typeof data["documentationUrl"] !== "string") return false;
  }
  if (data["iconUrl"] !== undefined) {
    if (typeof data["iconUrl"] !== "string") return false;
  }
  if (!isAgentCapabilities(data["capabilities"])) return false;
  if (data["securitySchemes"] !== undefined) {
    if (!checkPlainObject(data["securitySchemes"])) return false;
    for (const item of Object.values(data["securitySchemes"])) if (!isSecurityScheme(item)) return false;
  }
  if (data["security"] !== undefined) {
    if (!Array.isArray(data["security"])) return false;
    for (const item of data["security"]) if (!isSecurityRequirement(item)) return false;
  }
  if (!Array.isArray(data["defaultInputModes"])) return false;
  for (const item of data["defaultInputModes"]) if (typeof item !== "string") return false;
  if (!Array.isArray(data["defaultOutputModes"])) return false;
  for (const item of data["defaultOutputModes"]) if (typeof item !== "string") return false;
  if (!Array.isArray(data["skills"])) return false;
  for (const item of data["skills"]) if (!isAgentSkill(item)) return false;
  if (data["supportsAuthenticatedExtendedCard"] !== undefined) {
    if (typeof data["supportsAuthenticatedExtendedCard"] !== "boolean") return false;
  }
  if (data["signatures"] !== undefined) {
    if (!Array.isArray(data["signatures"])) return false;
    for (const item of data["signatures"]) if (!isAgentCardSignature(item)) return false;
  }
  for (const key in data) if (key !== "name" && key !== "description" && key !== "url" && key !== "preferredTransport" && key !== "additionalInterfaces" && key !== "protocolVersion" && key !== "version" && key !== "provider" && key !== "documentationUrl" && key !== "iconUrl" && key !== "capabilities" && key !== "securitySchemes" && key !== "security" && key !== "defaultInputModes" && key !== "defaultOutputModes" && key !== "skills" && key !== "supportsAuthenticatedExtendedCard" && key !== "signatures" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentCardSignature(data: unknown): data is types.AgentCardSignature {
  if (!checkObject(data)) return false;
  if (typeof data["protected"] !== "string") return false;
  if (typeof data["signature"] !== "string") return false;
  if (data["header"] !== undefined) {
    if (!isStruct(data["header"])) return false;
  }
  for (const key in data) if (key !== "protected" && key !== "signature" && key !== "header" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentExtension(data: unknown): data is types.AgentExtension {
  if (!checkObject(data)) return false;
  if (typeof data["uri"] !== "string") return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (data["required"] !== undefined) {
    if (typeof data["required"] !== "boolean") return false;
  }
  if (data["params"] !== undefined) {
    if (!isStruct(data["params"])) return false;
  }
  for (const key in data) if (key !== "uri" && key !== "description" && key !== "required" && key !== "params" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentInterface(data: unknown): data is types.AgentInterface {
  if (!checkObject(data)) return false;
  if (typeof data["url"] !== "string") return false;
  if (typeof data["transport"] !== "string") return false;
  for (const key in data) if (key !== "url" && key !== "transport" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentProvider(data: unknown): data is types.AgentProvider {
  if (!checkObject(data)) return false;
  if (typeof data["organization"] !== "string") return false;
  if (typeof data["url"] !== "string") return false;
  for (const key in data) if (key !== "organization" && key !== "url" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isAgentSkill(data: unknown): data is types.AgentSkill {
  if (!checkObject(data)) return false;
  if (typeof data["id"] !== "string") return false;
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
  if (data["security"] !== undefined) {
    if (!Array.isArray(data["security"])) return false;
    for (const item of data["security"]) if (!isSecurityRequirement(item)) return false;
  }
  for (const key in data) if (key !== "id" && key !== "name" && key !== "description" && key !== "tags" && key !== "examples" && key !== "inputModes" && key !== "outputModes" && key !== "security" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isArtifact(data: unknown): data is types.Artifact {
  if (!checkObject(data)) return false;
  if (typeof data["artifactId"] !== "string") return false;
  if (data["name"] !== undefined) {
    if (typeof data["name"] !== "string") return false;
  }
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (!Array.isArray(data["parts"])) return false;
  for (const item of data["parts"]) if (!isPart(item)) return false;
  if (data["extensions"] !== undefined) {
    if (!Array.isArray(data["extensions"])) return false;
    for (const item of data["extensions"]) if (typeof item !== "string") return false;
  }
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "artifactId" && key !== "name" && key !== "description" && key !== "parts" && key !== "extensions" && key !== "metadata" && !checkPlainJson(data[key])) return false;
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
  for (const key in data) if (key !== "authorizationUrl" && key !== "tokenUrl" && key !== "refreshUrl" && key !== "scopes" && !checkPlainJson(data[key])) return false;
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
  for (const key in data) if (key !== "tokenUrl" && key !== "refreshUrl" && key !== "scopes" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isDataPart(data: unknown): data is types.DataPart {
  if (!checkObject(data)) return false;
  if (data["kind"] !== "data") return false;
  if (!isStruct(data["data"])) return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "kind" && key !== "data" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isDeleteTaskPushNotificationConfigParams(data: unknown): data is types.DeleteTaskPushNotificationConfigParams {
  if (!checkObject(data)) return false;
  if (typeof data["id"] !== "string") return false;
  if (typeof data["pushNotificationConfigId"] !== "string") return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "id" && key !== "pushNotificationConfigId" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isFileContent(data: unknown): data is types.FileContent {
  return isFileWithBytes(data) || isFileWithUri(data);
}

export function isFilePart(data: unknown): data is types.FilePart {
  if (!checkObject(data)) return false;
  if (data["kind"] !== "file") return false;
  if (!isFileContent(data["file"])) return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "kind" && key !== "file" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isFileWithBytes(data: unknown): data is types.FileWithBytes {
  if (!checkObject(data)) return false;
  if (typeof data["bytes"] !== "string") return false;
  if (data["name"] !== undefined) {
    if (typeof data["name"] !== "string") return false;
  }
  if (data["mimeType"] !== undefined) {
    if (typeof data["mimeType"] !== "string") return false;
  }
  for (const key in data) if (key !== "bytes" && key !== "name" && key !== "mimeType" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isFileWithUri(data: unknown): data is types.FileWithUri {
  if (!checkObject(data)) return false;
  if (typeof data["uri"] !== "string") return false;
  if (data["name"] !== undefined) {
    if (typeof data["name"] !== "string") return false;
  }
  if (data["mimeType"] !== undefined) {
    if (typeof data["mimeType"] !== "string") return false;
  }
  for (const key in data) if (key !== "uri" && key !== "name" && key !== "mimeType" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isGetTaskPushNotificationConfigParams(data: unknown): data is types.GetTaskPushNotificationConfigParams {
  if (!checkObject(data)) return false;
  if (typeof data["id"] !== "string") return false;
  if (data["pushNotificationConfigId"] !== undefined) {
    if (typeof data["pushNotificationConfigId"] !== "string") return false;
  }
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "id" && key !== "pushNotificationConfigId" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isHTTPAuthSecurityScheme(data: unknown): data is types.HTTPAuthSecurityScheme {
  if (!checkObject(data)) return false;
  if (data["type"] !== "http") return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (typeof data["scheme"] !== "string") return false;
  if (data["bearerFormat"] !== undefined) {
    if (typeof data["bearerFormat"] !== "string") return false;
  }
  for (const key in data) if (key !== "type" && key !== "description" && key !== "scheme" && key !== "bearerFormat" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isImplicitOAuthFlow(data: unknown): data is types.ImplicitOAuthFlow {
  if (!checkObject(data)) return false;
  if (typeof data["authorizationUrl"] !== "string") return false;
  if (data["refreshUrl"] !== undefined) {
    if (typeof data["refreshUrl"] !== "string") return false;
  }
  if (!checkPlainObject(data["scopes"])) return false;
  for (const item of Object.values(data["scopes"])) if (typeof item !== "string") return false;
  for (const key in data) if (key !== "authorizationUrl" && key !== "refreshUrl" && key !== "scopes" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isListTaskPushNotificationConfigParams(data: unknown): data is types.ListTaskPushNotificationConfigParams {
  if (!checkObject(data)) return false;
  if (typeof data["id"] !== "string") return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "id" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isMessage(data: unknown): data is types.Message {
  if (!checkObject(data)) return false;
  if (data["kind"] !== "message") return false;
  if (typeof data["messageId"] !== "string") return false;
  if (!isRole(data["role"])) return false;
  if (!Array.isArray(data["parts"])) return false;
  for (const item of data["parts"]) if (!isPart(item)) return false;
  if (data["contextId"] !== undefined) {
    if (typeof data["contextId"] !== "string") return false;
  }
  if (data["taskId"] !== undefined) {
    if (typeof data["taskId"] !== "string") return false;
  }
  if (data["referenceTaskIds"] !== undefined) {
    if (!Array.isArray(data["referenceTaskIds"])) return false;
    for (const item of data["referenceTaskIds"]) if (typeof item !== "string") return false;
  }
  if (data["extensions"] !== undefined) {
    if (!Array.isArray(data["extensions"])) return false;
    for (const item of data["extensions"]) if (typeof item !== "string") return false;
  }
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "kind" && key !== "messageId" && key !== "role" && key !== "parts" && key !== "contextId" && key !== "taskId" && key !== "referenceTaskIds" && key !== "extensions" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isMessageSendConfiguration(data: unknown): data is types.MessageSendConfiguration {
  if (!checkObject(data)) return false;
  if (data["acceptedOutputModes"] !== undefined) {
    if (!Array.isArray(data["acceptedOutputModes"])) return false;
    for (const item of data["acceptedOutputModes"]) if (typeof item !== "string") return false;
  }
  if (data["blocking"] !== undefined) {
    if (typeof data["blocking"] !== "boolean") return false;
  }
  if (data["historyLength"] !== undefined) {
    if (typeof data["historyLength"] !== "number" || !Number.isInteger(data["historyLength"]) || data["historyLength"] < -9007199254740991 || data["historyLength"] > 9007199254740991) return false;
  }
  if (data["pushNotificationConfig"] !== undefined) {
    if (!isPushNotificationConfig(data["pushNotificationConfig"])) return false;
  }
  for (const key in data) if (key !== "acceptedOutputModes" && key !== "blocking" && key !== "historyLength" && key !== "pushNotificationConfig" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isMessageSendParams(data: unknown): data is types.MessageSendParams {
  if (!checkObject(data)) return false;
  if (!isMessage(data["message"])) return false;
  if (data["configuration"] !== undefined) {
    if (!isMessageSendConfiguration(data["configuration"])) return false;
  }
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "message" && key !== "configuration" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isMutualTLSSecurityScheme(data: unknown): data is types.MutualTLSSecurityScheme {
  if (!checkObject(data)) return false;
  if (data["type"] !== "mutualTLS") return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  for (const key in data) if (key !== "type" && key !== "description" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isOAuth2SecurityScheme(data: unknown): data is types.OAuth2SecurityScheme {
  if (!checkObject(data)) return false;
  if (data["type"] !== "oauth2") return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (!isOAuthFlows(data["flows"])) return false;
  if (data["oauth2MetadataUrl"] !== undefined) {
    if (typeof data["oauth2MetadataUrl"] !== "string") return false;
  }
  for (const key in data) if (key !== "type" && key !== "description" && key !== "flows" && key !== "oauth2MetadataUrl" && !checkPlainJson(data[key])) return false;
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
  for (const key in data) if (key !== "authorizationCode" && key !== "clientCredentials" && key !== "implicit" && key !== "password" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isOpenIdConnectSecurityScheme(data: unknown): data is types.OpenIdConnectSecurityScheme {
  if (!checkObject(data)) return false;
  if (data["type"] !== "openIdConnect") return false;
  if (data["description"] !== undefined) {
    if (typeof data["description"] !== "string") return false;
  }
  if (typeof data["openIdConnectUrl"] !== "string") return false;
  for (const key in data) if (key !== "type" && key !== "description" && key !== "openIdConnectUrl" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isPart(data: unknown): data is types.Part {
  if (!checkObject(data)) return false;
  switch (data["kind"]) {
    case "text": return isTextPart(data);
    case "file": return isFilePart(data);
    case "data": return isDataPart(data);
    default: return false;
  }
}

export function isPasswordOAuthFlow(data: unknown): data is types.PasswordOAuthFlow {
  if (!checkObject(data)) return false;
  if (typeof data["tokenUrl"] !== "string") return false;
  if (data["refreshUrl"] !== undefined) {
    if (typeof data["refreshUrl"] !== "string") return false;
  }
  if (!checkPlainObject(data["scopes"])) return false;
  for (const item of Object.values(data["scopes"])) if (typeof item !== "string") return false;
  for (const key in data) if (key !== "tokenUrl" && key !== "refreshUrl" && key !== "scopes" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isPushNotificationAuthenticationInfo(data: unknown): data is types.PushNotificationAuthenticationInfo {
  if (!checkObject(data)) return false;
  if (!Array.isArray(data["schemes"])) return false;
  for (const item of data["schemes"]) if (typeof item !== "string") return false;
  if (data["credentials"] !== undefined) {
    if (typeof data["credentials"] !== "string") return false;
  }
  for (const key in data) if (key !== "schemes" && key !== "credentials" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isPushNotificationConfig(data: unknown): data is types.PushNotificationConfig {
  if (!checkObject(data)) return false;
  if (typeof data["url"] !== "string") return false;
  if (data["id"] !== undefined) {
    if (typeof data["id"] !== "string") return false;
  }
  if (data["token"] !== undefined) {
    if (typeof data["token"] !== "string") return false;
  }
  if (data["authentication"] !== undefined) {
    if (!isPushNotificationAuthenticationInfo(data["authentication"])) return false;
  }
  for (const key in data) if (key !== "url" && key !== "id" && key !== "token" && key !== "authentication" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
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
  if (!checkObject(data)) return false;
  switch (data["type"]) {
    case "apiKey": return isAPIKeySecurityScheme(data);
    case "http": return isHTTPAuthSecurityScheme(data);
    case "oauth2": return isOAuth2SecurityScheme(data);
    case "openIdConnect": return isOpenIdConnectSecurityScheme(data);
    case "mutualTLS": return isMutualTLSSecurityScheme(data);
    default: return false;
  }
}

export function isSendMessageResult(data: unknown): data is types.SendMessageResult {
  if (!checkObject(data)) return false;
  switch (data["kind"]) {
    case "task": return isTask(data);
    case "message": return isMessage(data);
    default: return false;
  }
}

export function isStreamResponse(data: unknown): data is types.StreamResponse {
  if (!checkObject(data)) return false;
  switch (data["kind"]) {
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
  if (!checkObject(data)) return false;
  if (data["kind"] !== "task") return false;
  if (typeof data["id"] !== "string") return false;
  if (typeof data["contextId"] !== "string") return false;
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
  for (const key in data) if (key !== "kind" && key !== "id" && key !== "contextId" && key !== "status" && key !== "artifacts" && key !== "history" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskArtifactUpdateEvent(data: unknown): data is types.TaskArtifactUpdateEvent {
  if (!checkObject(data)) return false;
  if (data["kind"] !== "artifact-update") return false;
  if (typeof data["taskId"] !== "string") return false;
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
  for (const key in data) if (key !== "kind" && key !== "taskId" && key !== "contextId" && key !== "artifact" && key !== "append" && key !== "lastChunk" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskIdParams(data: unknown): data is types.TaskIdParams {
  if (!checkObject(data)) return false;
  if (typeof data["id"] !== "string") return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "id" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskPushNotificationConfig(data: unknown): data is types.TaskPushNotificationConfig {
  if (!checkObject(data)) return false;
  if (typeof data["taskId"] !== "string") return false;
  if (!isPushNotificationConfig(data["pushNotificationConfig"])) return false;
  for (const key in data) if (key !== "taskId" && key !== "pushNotificationConfig" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskPushNotificationConfigList(data: unknown): data is types.TaskPushNotificationConfigList {
  if (!Array.isArray(data)) return false;
  for (const item of data) if (!isTaskPushNotificationConfig(item)) return false;
  return true;
}

export function isTaskQueryParams(data: unknown): data is types.TaskQueryParams {
  if (!checkObject(data)) return false;
  if (typeof data["id"] !== "string") return false;
  if (data["historyLength"] !== undefined) {
    if (typeof data["historyLength"] !== "number" || !Number.isInteger(data["historyLength"]) || data["historyLength"] < -9007199254740991 || data["historyLength"] > 9007199254740991) return false;
  }
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "id" && key !== "historyLength" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskState(data: unknown): data is types.TaskState {
  if (data !== "submitted" && data !== "working" && data !== "input-required" && data !== "auth-required" && data !== "completed" && data !== "canceled" && data !== "failed" && data !== "rejected" && data !== "unknown") return false;
  return true;
}

export function isTaskStatus(data: unknown): data is types.TaskStatus {
  if (!checkObject(data)) return false;
  if (!isTaskState(data["state"])) return false;
  if (data["message"] !== undefined) {
    if (!isMessage(data["message"])) return false;
  }
  if (data["timestamp"] !== undefined) {
    if (typeof data["timestamp"] !== "string") return false;
  }
  for (const key in data) if (key !== "state" && key !== "message" && key !== "timestamp" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTaskStatusUpdateEvent(data: unknown): data is types.TaskStatusUpdateEvent {
  if (!checkObject(data)) return false;
  if (data["kind"] !== "status-update") return false;
  if (typeof data["taskId"] !== "string") return false;
  if (typeof data["contextId"] !== "string") return false;
  if (!isTaskStatus(data["status"])) return false;
  if (typeof data["final"] !== "boolean") return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "kind" && key !== "taskId" && key !== "contextId" && key !== "status" && key !== "final" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export function isTextPart(data: unknown): data is types.TextPart {
  if (!checkObject(data)) return false;
  if (data["kind"] !== "text") return false;
  if (typeof data["text"] !== "string") return false;
  if (data["metadata"] !== undefined) {
    if (!isStruct(data["metadata"])) return false;
  }
  for (const key in data) if (key !== "kind" && key !== "text" && key !== "metadata" && !checkPlainJson(data[key])) return false;
  return Object.getPrototypeOf(data) === Object.prototype;
}

export const guards = {
  APIKeyLocation: isAPIKeyLocation,
  APIKeySecurityScheme: isAPIKeySecurityScheme,
  AgentCapabilities: isAgentCapabilities,
  AgentCard: isAgentCard,
  AgentCardSignature: isAgentCardSignature,
  AgentExtension: isAgentExtension,
  AgentInterface: isAgentInterface,
  AgentProvider: isAgentProvider,
  AgentSkill: isAgentSkill,
  Artifact: isArtifact,
  AuthorizationCodeOAuthFlow: isAuthorizationCodeOAuthFlow,
  ClientCredentialsOAuthFlow: isClientCredentialsOAuthFlow,
  DataPart: isDataPart,
  DeleteTaskPushNotificationConfigParams: isDeleteTaskPushNotificationConfigParams,
  FileContent: isFileContent,
  FilePart: isFilePart,
  FileWithBytes: isFileWithBytes,
  FileWithUri: isFileWithUri,
  GetTaskPushNotificationConfigParams: isGetTaskPushNotificationConfigParams,
  HTTPAuthSecurityScheme: isHTTPAuthSecurityScheme,
  ImplicitOAuthFlow: isImplicitOAuthFlow,
  ListTaskPushNotificationConfigParams: isListTaskPushNotificationConfigParams,
  Message: isMessage,
  MessageSendConfiguration: isMessageSendConfiguration,
  MessageSendParams: isMessageSendParams,
  MutualTLSSecurityScheme: isMutualTLSSecurityScheme,
  OAuth2SecurityScheme: isOAuth2SecurityScheme,
  OAuthFlows: isOAuthFlows,
  OpenIdConnectSecurityScheme: isOpenIdConnectSecurityScheme,
  Part: isPart,
  PasswordOAuthFlow: isPasswordOAuthFlow,
  PushNotificationAuthenticationInfo: isPushNotificationAuthenticationInfo,
  PushNotificationConfig: isPushNotificationConfig,
  Role: isRole,
  Scopes: isScopes,
  SecurityRequirement: isSecurityRequirement,
  SecurityScheme: isSecurityScheme,
  SendMessageResult: isSendMessageResult,
  StreamResponse: isStreamResponse,
  Struct: isStruct,
  Task: isTask,
  TaskArtifactUpdateEvent: isTaskArtifactUpdateEvent,
  TaskIdParams: isTaskIdParams,
  TaskPushNotificationConfig: isTaskPushNotificationConfig,
  TaskPushNotificationConfigList: isTaskPushNotificationConfigList,
  TaskQueryParams: isTaskQueryParams,
  TaskState: isTaskState,
  TaskStatus: isTaskStatus,
  TaskStatusUpdateEvent: isTaskStatusUpdateEvent,
  TextPart: isTextPart,
};
