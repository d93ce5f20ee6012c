import { existsSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { Part, Value } from "../../../generated/types.js";
import { parseJson } from "../../core/json.js";
import { parseUrl } from "../../core/origins.js";
import { filePart } from "../../core/parts.js";
import type { SendOptions } from "../../task/options.js";
import { answerApprovals, readDecisions } from "../approvals.js";
import { usageError } from "../failure.js";
import { decodeJson, decodeText, readBytes } from "../files.js";
import { type Given, OPERAND } from "../flags.js";
import { chooseView, follow, rawOutput } from "../follow.js";
import type { Session } from "../session.js";

export async function send(session: Session): Promise<void> {
  const { settings } = session;
  const isLive = session.isOn("stream");
  if (isLive && settings.source("async")?.kind === "flag" && settings.isOn("async"))
    throw usageError("--stream follows the task and --async leaves it. Pass one of them.");
  const waitMs = isLive || settings.waits(true) ? undefined : 0;
  const options = { ...messageOptions(session), messageId: session.flag("message-id"), waitMs };
  const decisions = readDecisions(session);
  const parts = await readParts(session.given);
  if (parts.length === 0 && decisions.size === 0)
    throw usageError("There is nothing to send.", "Give some text, or --text, --file or --data.");
  const agent = await session.connect(...rawOutput(session, true));
  if (decisions.size > 0) {
    const answer = await answerApprovals(session, agent, decisions);
    parts.unshift(...answer.parts);
    options.contextId ??= answer.contextId;
  }
  const view = chooseView(session, ({ task, message }) => (task ? { task } : { message }));
  session.advise(await follow(session, agent.stream(parts, options), view));
}

/** Where a message goes, and what it carries beside its parts. */
export function messageOptions({ settings, callOptions }: Session): SendOptions {
  // An unset shell variable must not start a new task in place of the one meant.
  if (settings.source("task-id") && !settings.get("task-id")) throw usageError("--task-id is empty.");
  return {
    ...callOptions,
    taskId: settings.get("task-id"),
    contextId: settings.get("context-id"),
    metadata: settings.object("metadata"),
    requestMetadata: settings.object("request-metadata"),
  };
}

async function readParts(given: readonly Given[]): Promise<Part[]> {
  const wanted: (Given & { mediaType?: string })[] = [];
  for (const { name, value } of given) {
    const last = wanted.at(-1);
    if (name === "media-type") {
      if (!last || last.mediaType) throw usageError("--media-type must follow a --text, --file or --data of its own.");
      last.mediaType = value;
    } else if (name === OPERAND && last?.name === OPERAND && !last.mediaType) last.value += ` ${value}`;
    else if ([OPERAND, "text", "file", "data"].includes(name)) wanted.push({ name, value });
  }
  if (wanted.filter(({ name, value }) => name !== "text" && value === "-").length > 1)
    throw usageError("Standard input can be read only once.");
  return Promise.all(wanted.map(({ name, value, mediaType }) => readPart(name, value, mediaType)));
}

async function readPart(kind: string, value: string, mediaType: string | undefined): Promise<Part> {
  if (kind === "data") return { data: await readData(value), mediaType };
  if (kind === OPERAND && value === "-") return { text: await readPipedText(), mediaType };
  if (kind !== "file") return { text: value, mediaType };
  const url = /^[a-z][\w+.-]+:\/\//i.test(value) ? parseUrl(value) : undefined;
  const path = url?.protocol === "file:" ? fileURLToPath(url) : url ? undefined : value;
  const filename = path === "-" ? undefined : basename(path ?? url?.pathname ?? "") || undefined;
  const type = mediaType ?? (await import("mime")).default.getType(filename ?? "") ?? undefined;
  if (path === undefined) return { url: value, filename, mediaType: type };
  return filePart(await readBytes(path), { filename, mediaType: type ?? "application/octet-stream" });
}

/** JSON itself, unless a file has that name. Text that opens an object or a list is taken as JSON, even if it is broken. */
async function readData(given: string): Promise<Value> {
  const isInline = (/^\s*[{["]/.test(given) || parseJson(given) !== undefined) && !existsSync(given);
  const hint = "--data takes JSON, a file of JSON, or - for standard input.";
  const bytes = isInline ? Buffer.from(given) : await readBytes(given, (message) => usageError(message, hint));
  // Whatever JSON.parse gives is a Value.
  return (await decodeJson(bytes, isInline ? "--data" : given)) as Value;
}

async function readPipedText(): Promise<string> {
  const text = decodeText(await readBytes("-"), "Standard input");
  if (text === "") throw usageError("Standard input is empty, so there is nothing to send.");
  return text;
}
