import type { Artifact, Message, Part, Task, TaskState } from "../../../generated/types.js";
import { answerOf, mergedArtifacts } from "../../answer/stored.js";
import { type Approval, approvalsOf } from "../../core/approvals.js";
import { block, field } from "./format.js";
import {
  artifactHead,
  artifactInFull,
  countToolParts,
  messageInFull,
  metadataText,
  partsText,
  toolPartsText,
} from "./parts.js";

/** What is needed to go on with a task. */
export interface TaskRef {
  taskId: string | undefined;
  contextId: string | undefined;
  state: TaskState | undefined;
  approvals?: readonly Approval[];
}

/** An answer as the library read it: a run's result, or that of a stored task. */
interface Answer {
  text: string;
  reasoning: string;
  parts: readonly Part[];
}

export interface Detail {
  verbose: boolean;
  history?: boolean | undefined;
}

export function refOf(task: Task): TaskRef {
  return { taskId: task.id, contextId: task.contextId, state: task.status.state, approvals: approvalsOf(task) };
}

export function approvalText({ id, tool, input }: Approval): string {
  return field("Approval", id) + field("Tool", tool) + block("Input", JSON.stringify(input, null, 2));
}

export function idsText({ taskId, contextId }: TaskRef): string {
  return field("Task ID", taskId) + field("Context ID", contextId);
}

export function refText(ref: TaskRef): string {
  return idsText(ref) + field("State", ref.state);
}

export function taskText(task: Task, detail: Detail): string {
  return idsText(refOf(task)) + taskBody(task, detail);
}

/** A task, from its state on. `answer` is one turn's; by default it is the whole task's. */
export function taskBody(task: Task, { verbose, history = verbose }: Detail, answer?: Answer): string {
  const { state, timestamp, message } = task.status;
  const earlier = (history && task.history) || [];
  const body = verbose
    ? [
        field("Updated", timestamp) + metadataText(task),
        ...earlier.map((each) => messageInFull("History", each)),
        message ? messageInFull("Message", message) : "",
        ...mergedArtifacts(task).map(artifactInFull),
      ]
    : [...earlier.map((each) => messageText("History", each)), outputText(task, answer ?? answerOf(task))];
  return field("State", state) + body.join("") + approvalsOf(task).map(approvalText).join("");
}

export function messageText(label: string, message: Message, answer: Answer = answerOf(message)): string {
  const content = reasoningText(answer) + textAndOthers(answer.text, answer.parts);
  return field(label, message.role) + content + toolPartsText(countToolParts(message));
}

/** The status message's text, where the answer does not already have it. */
export function remarkBeside({ text }: Answer, { status: { message } }: Task): string {
  const remark = message && message.role !== "ROLE_USER" ? answerOf(message).text : "";
  return text.includes(remark) ? "" : remark;
}

/** The answer, under the message or the artifacts that hold it, with what the other of the two has to add. */
function outputText(task: Task, answer: Answer): string {
  const { state, message } = task.status;
  const artifacts = mergedArtifacts(task);
  const said = message && answerOf(message);
  const made = answerOf({ id: task.id, status: { state: "TASK_STATE_COMPLETED" }, artifacts });
  const isSpoken = answer.text !== made.text && (made.text === "" || answer.text === said?.text);
  // A task that has not completed may have a draft, which its question or its failure is about.
  const draft = isSpoken && state !== "TASK_STATE_COMPLETED" ? made : undefined;

  const inArtifacts = new Set(artifacts.flatMap(({ parts }) => parts));
  const others = new Set([...(said?.parts ?? []), ...answer.parts].filter((part) => !inArtifacts.has(part)));
  const spoken = textAndOthers(isSpoken ? answer.text : remarkBeside(answer, task), [...others]);
  const produced = [...answer.parts, ...(draft?.parts ?? [])].filter((part) => inArtifacts.has(part));
  const toolParts = [...artifacts, ...(message ? [message] : [])].reduce((sum, each) => sum + countToolParts(each), 0);
  return [
    reasoningText(answer),
    spoken && field("Message", message?.role ?? "ROLE_AGENT") + spoken,
    artifactsText(artifacts, isSpoken ? (draft?.text ?? "") : answer.text, new Set(produced)),
    toolPartsText(toolParts),
  ].join("");
}

/** Each artifact with its share of the parts, unless the text was pieced together from several. */
function artifactsText(artifacts: readonly Artifact[], text: string, shown: ReadonlySet<Part>): string {
  const shares = artifacts.map((artifact) => ({ artifact, parts: artifact.parts.filter((part) => shown.has(part)) }));
  const texts = shares.map(({ parts }) => parts.map((part) => part.text ?? "").join(""));
  if (texts.filter(Boolean).join("\n") !== text)
    return field("Artifacts", artifacts.length) + textAndOthers(text, [...shown]);
  return shares.map(({ artifact, parts }) => artifactHead(artifact) + partsText(parts)).join("");
}

function textAndOthers(text: string, parts: readonly Part[]): string {
  return (text && block("Text", text)) + partsText(parts.filter((part) => part.text === undefined));
}

function reasoningText({ reasoning }: Answer): string {
  return reasoning && block("Reasoning", reasoning);
}
