import { model } from "../../generated/model.js";
import { fold } from "../core/suggest.js";
import type { OldName, OtherVersion } from "../payload/old-names.js";

const IN_FILE: OldName = { advice: 'Write { "kind": "file", "file": { ... } }, with "uri" or "bytes" in the file.' };
const ENDPOINT: OldName = { field: "url", advice: 'Give the agent\'s address in "url".' };

/** Protocol 1.0 tells a union's members apart by a field that wraps each, where 0.3 has a tag. */
function wrappers(type: string, fields: object, tag: string): [string, OldName][] {
  const advice = `Put its content here, without the wrapper, and add "${tag}".`;
  return Object.keys(fields).map((name) => [`${type}.${fold(name)}`, { advice }]);
}

/** Names from protocol 1.0 and from before 0.3, which the 0.3 schema cannot know. They only word a message. */
export const AFTER_0_3: OtherVersion = {
  version: "1.0",
  names: {
    ...Object.fromEntries([
      ...wrappers("StreamResponse", model.messages.StreamResponse, "kind"),
      ...wrappers("SendMessageResult", model.messages.SendMessageResponse, "kind"),
      ...wrappers("SecurityScheme", model.messages.SecurityScheme, "type"),
    ]),
    "Part.raw": IN_FILE,
    "Part.url": IN_FILE,
    "TextPart.type": { field: "kind" },
    "FilePart.type": { field: "kind" },
    "DataPart.type": { field: "kind" },
    "FileWithUri.url": { field: "uri" },
    "FileWithBytes.raw": { field: "bytes" },
    "Message.content": { field: "parts" },
    "Task.sessionid": { field: "contextId" },
    "TaskStatus.status": { field: "state" },
    "AgentCard.supportedinterfaces": ENDPOINT,
    "AgentInterface.protocolbinding": { field: "transport" },
    "APIKeySecurityScheme.location": { field: "in" },
    "PushNotificationAuthenticationInfo.scheme": { field: "schemes" },
  },
};
