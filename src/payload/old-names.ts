import { lookup } from "../core/json.js";
import { fold } from "../core/suggest.js";

/** A field's name in another version of the protocol. */
export interface OldName {
  /** This version's field for the same thing. */
  field?: string;
  /** What to do, where renaming is not enough. */
  advice?: string;
}

const INTERFACES: OldName = {
  field: "supportedInterfaces",
  advice: 'Each entry of "supportedInterfaces" has its own url, protocolBinding and protocolVersion.',
};

/** Names from protocol 0.3 and its neighbours, which the 1.0 schema cannot know. They only word a message. */
const OLD_NAMES: Readonly<Record<string, OldName>> = {
  kind: { advice: "Protocol 1.0 has no such tag: remove it." },
  "Part.mimetype": { field: "mediaType" },
  "Part.contenttype": { field: "mediaType" },
  "Part.name": { field: "filename" },
  "Part.uri": { field: "url" },
  "Part.bytes": { field: "raw" },
  "Part.file": { field: "url", advice: 'Put "url" or "raw", "filename" and "mediaType" on the part itself.' },
  "Message.content": { field: "parts" },
  "TaskStatus.status": { field: "state" },
  "TaskStatusUpdateEvent.final": { advice: "The state shows whether the stream ends: remove it." },
  "SendMessageConfiguration.blocking": { advice: 'Use "returnImmediately", which means the opposite.' },
  "SendMessageConfiguration.pushnotificationconfig": { field: "taskPushNotificationConfig" },
  "AgentInterface.transport": { field: "protocolBinding" },
  "AgentCard.url": INTERFACES,
  "AgentCard.preferredtransport": INTERFACES,
  "AgentCard.additionalinterfaces": INTERFACES,
  "AgentCard.protocolversion": INTERFACES,
  "AgentCard.security": { field: "securityRequirements" },
  "AgentCard.supportsauthenticatedextendedcard": { advice: 'Use "extendedAgentCard" in "capabilities".' },
  "AgentSkill.security": { field: "securityRequirements" },
  "SecurityScheme.type": { advice: "The name of the field that wraps the scheme gives its type: remove it." },
  "SecurityScheme.in": { advice: 'Use "location" in "apiKeySecurityScheme".' },
  "AgentCapabilities.statetransitionhistory": { advice: "Protocol 1.0 has no such capability: remove it." },
  "APIKeySecurityScheme.in": { field: "location" },
};

/** Names by type and folded key, or by the key alone where they hold in every type. */
export interface OtherVersion {
  version: string;
  names: Readonly<Record<string, OldName>>;
}

export const BEFORE_1_0: OtherVersion = { version: "0.3", names: OLD_NAMES };

export function oldName(type: string, key: string, { names }: OtherVersion = BEFORE_1_0): OldName | undefined {
  return lookup(names, `${type}.${fold(key)}`) ?? (key.includes(".") ? undefined : lookup(names, key));
}
