import type { Part } from "../../generated/types.js";
import { ArtifactText, type Section } from "./artifact-text.js";
import type { Assembly } from "./assembly.js";
import { contentOf } from "./content.js";
import { isPartial, isScratch, type Role, roleOf } from "./markers.js";
import type { Remark } from "./transcript.js";
import { type Piece, Words } from "./words.js";

/** What an agent answered in one turn. */
export interface Answer {
  text: string;
  /** What the agent marked as its reasoning. */
  reasoning: string;
  /** The last data part's value. */
  data: unknown;
  parts: Part[];
  /** Where the text was found. */
  source: Place["name"] | undefined;
}

/** Somewhere that an answer may be. */
interface Place {
  name: "artifacts" | "status" | "remarks" | "earlier artifacts";
  text: string;
  /** Without reasoning and tool traffic. */
  parts: Part[];
}

interface Holder {
  parts: readonly Part[];
  role: Role | undefined;
}

type Held = Holder & Omit<Section, "text" | "chunks"> & { id: string };

/** Text, data and files each come from the first place that has any. */
export function answerIn(assembly: Assembly): Answer {
  const { state, closing } = assembly;
  const reasoning = new Words("give");
  const [status, remarks] = spokenPlaces(assembly, reasoning);
  const held = artifactsIn(assembly, "this turn");
  const artifacts = artifactPlace("artifacts", held, reasoning);
  const thought = closing && contentOf(closing.parts, closing.role).reasoning;
  if (closing && thought) reasoning.add({ ...pieceOf(closing, thought), isWhole: true });

  const isCompleted = state === "TASK_STATE_COMPLETED";
  const places =
    isCompleted || !assembly.states.isSettled(state) ? [artifacts, status, remarks] : [status, artifacts, remarks];
  if (assembly.states.isInterrupted(state))
    status.parts.push(...waitingCalls(closing, [...assembly.transcript.remarks, ...held]));
  if (isCompleted && assembly.turn && places.every(({ parts }) => parts.every(({ text }) => text === "")))
    places.push(artifactPlace("earlier artifacts", artifactsIn(assembly, "all"), undefined));

  const withText = places.find(({ text }) => text !== "");
  const withData = places.find(({ parts }) => parts.some(isData));
  const withFiles = places.find(({ parts }) => parts.some(isFile));
  const parts: Part[] = [];
  for (const place of places)
    for (const part of place.parts)
      if (place === (part.text !== undefined ? withText : isData(part) ? withData : withFiles)) parts.push(part);
  return {
    text: withText?.text ?? "",
    reasoning: reasoning.finish(),
    data: withData?.parts.findLast(isData)?.data,
    parts,
    source: withText?.name,
  };
}

export function pieceOf({ id, isPartial, isWhole }: Remark, text: string): Piece {
  return { text, id, isPartial, isWhole };
}

function spokenPlaces(assembly: Assembly, reasoning: Words): [status: Place, remarks: Place] {
  const { state, status, transcript } = assembly;
  const words = new Words(status ? "drop" : "keep");
  const parts: Part[] = [];
  for (const remark of transcript.remarks) {
    const content = contentOf(remark.parts, remark.role);
    if (content.text) words.add(pieceOf(remark, content.text));
    if (content.reasoning) reasoning.add(pieceOf(remark, content.reasoning));
    addAnswerParts(parts, remark);
  }
  // Until tokens come, all that a running task has to say is its latest progress line.
  const running = !assembly.states.isSettled(state) && words.text === "" ? status?.message : undefined;
  const shown = assembly.closing ?? (running && transcript.remarks.findLast(({ id }) => id === running.messageId));
  const statusPlace: Place = { name: "status", text: "", parts: shown ? addAnswerParts([], shown) : [] };
  const piece = shown && pieceOf(shown, contentOf(shown.parts, shown.role).text);
  if (piece?.text && !words.endsWith(piece)) {
    if (state === "TASK_STATE_COMPLETED" && words.isLastToken(piece)) words.add(piece);
    else statusPlace.text = piece.text;
  }
  const text = words.finish();
  const isOneMessage = transcript.remarks.length === 1 && statusPlace.text === (piece?.text ?? "");
  const joined = isOneMessage || !text ? parts : [{ text }, ...parts.filter((part) => part.text === undefined)];
  return [statusPlace, { name: "remarks", text, parts: joined }];
}

function artifactsIn({ artifacts }: Assembly, which: "this turn" | "all"): Held[] {
  const held: Held[] = [];
  for (const { id, name, role, isClosed, isPartial, parts, oldParts } of artifacts.values()) {
    const own = which === "all" || oldParts === 0 ? parts : parts.slice(oldParts);
    if (!isScratch(parts)) held.push({ id, name, role, isClosed, isPartial, parts: own });
  }
  return held;
}

function artifactPlace(name: Place["name"], artifacts: readonly Held[], reasoning: Words | undefined): Place {
  const place: Place = { name, text: "", parts: [] };
  const sections: Section[] = [];
  for (const artifact of artifacts) {
    const { text, chunks, reasoning: thought } = contentOf(artifact.parts, artifact.role);
    const { id, name, isClosed, isPartial } = artifact;
    if (text) sections.push({ text, chunks, name, isClosed, isPartial });
    if (thought) reasoning?.add({ text: thought, id, isPartial: false, isWhole: true });
    addAnswerParts(place.parts, artifact);
  }
  const joiner = new ArtifactText();
  let hasRepeat = false;
  for (const [index, section] of sections.entries()) {
    const [gap, text] = joiner.add(section, sections[index + 1]);
    place.text += gap + text;
    hasRepeat ||= text.length < section.text.length;
  }
  if (hasRepeat) place.parts = [{ text: place.text }, ...place.parts.filter(({ text }) => text === undefined)];
  return place;
}

function addAnswerParts(to: Part[], { parts, role }: Holder): Part[] {
  for (const part of parts) if (!roleOf(part, role) && !(isData(part) && isPartial(part.metadata))) to.push(part);
  return to;
}

/** The tool calls that a waiting task asks about: its status's, or else the turn's last if that has no result. */
function waitingCalls(closing: Holder | undefined, others: readonly Holder[]): Part[] {
  const asked = closing?.parts.filter((part) => roleOf(part, closing.role) === "toolCall") ?? [];
  if (asked.length > 0 || closing?.parts.length) return asked;
  let open: Part[] = [];
  for (const { parts, role } of others) {
    for (const part of parts) {
      const found = roleOf(part, role);
      if (found === "toolCall" || found === "toolResult") open = found === "toolCall" ? [part] : [];
    }
  }
  return open;
}

function isData({ data }: Part): boolean {
  return data !== undefined;
}

function isFile({ raw, url }: Part): boolean {
  return raw !== undefined || url !== undefined;
}
