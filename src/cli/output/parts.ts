import type { Artifact, Message, Part, Struct } from "../../../generated/types.js";
import { roleIn, roleOf } from "../../answer/markers.js";
import { isApprovalRequest } from "../../core/approvals.js";
import { block, field } from "./format.js";

/** A message with every part and field. */
export function messageInFull(label: string, message: Message): string {
  const head = field(label, message.role) + field("Message ID", message.messageId) + metadataText(message);
  return head + partsInFull(message.parts);
}

/** An artifact with every part and field. */
export function artifactInFull(artifact: Artifact): string {
  const head = artifactHead(artifact) + field("Description", artifact.description) + metadataText(artifact);
  return head + partsInFull(artifact.parts);
}

function partsInFull(parts: readonly Part[]): string {
  return parts
    .map((part, index) => {
      const isFile = part.raw !== undefined || part.url !== undefined;
      const described = isFile ? "" : field("File name", part.filename) + field("Media type", part.mediaType);
      return field("Part", index + 1) + described + metadataText(part) + partText(part);
    })
    .join("");
}

export function artifactHead({ artifactId, name }: Artifact): string {
  return field("Artifact", artifactId) + field("Name", name);
}

export function partsText(parts: readonly Part[]): string {
  return joinChunks(parts.filter((part) => !isApprovalRequest(part)))
    .map(partText)
    .join("");
}

/** Neighbouring pieces of one text, as one part. */
export function joinChunks(parts: readonly Part[]): Part[] {
  const joined: Part[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.text !== undefined && last?.text !== undefined && (!part.filename || part.filename === last.filename))
      last.text += part.text;
    else joined.push({ ...part });
  }
  return joined;
}

function partText(part: Part): string {
  if (part.text !== undefined) return block("Text", part.text);
  if (part.data !== undefined) return block("Data", JSON.stringify(part.data, null, 2));
  const content =
    part.raw === undefined ? field("URL", part.url) : field("Size", `${Buffer.byteLength(part.raw, "base64")} bytes`);
  return field("File", part.filename || "(no name)") + field("Media type", part.mediaType) + content;
}

export function metadataText({ metadata }: { metadata?: object }): string {
  return field("Metadata", metadata && JSON.stringify(metadata));
}

export function countToolParts({ parts, metadata }: { parts: readonly Part[]; metadata?: Struct }): number {
  const inherited = roleIn(metadata);
  return parts.filter((part) => (roleOf(part, inherited) ?? "reasoning") !== "reasoning").length;
}

/** Concise output leaves out tool calls and their results, and must say so. */
export function toolPartsText(count: number): string {
  return count > 0 ? field("Tool parts", `${count}, shown by --verbose`) : "";
}
