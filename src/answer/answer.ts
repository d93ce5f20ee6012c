import type { Part } from "../../generated/types.js";
import { contentOf } from "./content.js";
import type { Fold } from "./fold.js";
import { isPartial, isScratch, type Role, roleOf } from "./markers.js";
import { joinSections, type Section } from "./sections.js";

/** What an agent answered in one turn. */
export interface Answer {
  text: string;
  /** What the agent marked as its reasoning. */
  reasoning: string;
  /** The last data part's value. */
  data: unknown;
  parts: Part[];
  /** The text of this turn's artifacts, also where that is not the answer. */
  artifactText: string;
}

/** Somewhere that an answer may be. */
interface Place {
  text: string;
  /** Without reasoning and tool traffic. */
  parts: Part[];
}

interface Holder {
  parts: readonly Part[];
  role: Role | undefined;
}

/** Text, data and files each come from the first place that has any. */
export function answerIn(fold: Fold): Answer {
  const { state, phase, transcript } = fold;
  const { words } = transcript;
  // Among tokens, the status of a running task is only the latest of them.
  const shown = phase === "running" && words.areLive && fold.areWordsWhole ? undefined : fold.shown;
  const status: Place = { text: shown?.text ?? "", parts: answerParts(shown ? [shown] : []) };
  const artifacts = artifactsOf(fold, "this turn");
  const isCompleted = state === "TASK_STATE_COMPLETED";
  const isCanceled = state === "TASK_STATE_CANCELED";
  // A task that has completed or waits is held to its words before it gets here. Another may have lost some in a gap.
  const hasWords = (fold.areWordsWhole || isCompleted || phase === "waiting") && (words.areTokens || !isCanceled);
  const said = placeOf(hasWords ? words.text : "", transcript.kept, transcript.count !== 1 || !hasWords);
  if (phase === "waiting") status.parts.push(...waitingCalls(fold));

  const places =
    isCompleted || isCanceled || phase === "running" ? [artifacts, status, said] : [status, artifacts, said];
  if (isCompleted && fold.turn.start && places.every(({ parts }) => parts.every(({ text }) => text === "")))
    places.push(artifactsOf(fold, "all"));

  const withText = places.find(({ text }) => text !== "");
  const withData = places.find(({ parts }) => parts.some(isData));
  const withFiles = places.find(({ parts }) => parts.some(isFile));
  const parts: Part[] = [];
  for (const place of places)
    for (const part of place.parts)
      if (place === (part.text !== undefined ? withText : isData(part) ? withData : withFiles)) parts.push(part);
  const closing = phase === "running" ? "" : (shown?.reasoning ?? "");
  return {
    text: withText?.text ?? "",
    reasoning: [transcript.reasoning.text, artifacts.reasoning, closing].reduce(followedBy),
    data: withData?.parts.findLast(isData)?.data,
    parts,
    artifactText: artifacts.text,
  };
}

function artifactsOf({ artifacts }: Fold, which: "this turn" | "all"): Place & { reasoning: string } {
  const holders: Holder[] = [];
  const texts: Section[] = [];
  const thoughts: Section[] = [];
  for (const artifact of artifacts.values()) {
    if (isScratch(artifact.parts)) continue;
    const { name, role, isClosed, isPartial } = artifact;
    const parts = which === "all" ? artifact.parts : artifact.ownParts;
    const { text, chunks, reasoning } = contentOf(parts, role);
    holders.push({ parts, role });
    if (text) texts.push({ text, chunks, name, isClosed, isPartial });
    if (reasoning) thoughts.push({ text: reasoning, chunks: parts.length - chunks, name, isClosed, isPartial });
  }
  const { text, hasRepeat } = joinSections(texts);
  return { text, parts: placeOf(text, holders, hasRepeat).parts, reasoning: joinSections(thoughts).text };
}

/** `isJoined` is true where the holders' own text parts do not add up to the text. */
function placeOf(text: string, holders: readonly Holder[], isJoined: boolean): Place {
  const parts = answerParts(holders);
  if (!isJoined) return { text, parts };
  return { text, parts: [...(text ? [{ text }] : []), ...parts.filter((part) => part.text === undefined)] };
}

function answerParts(holders: readonly Holder[]): Part[] {
  const found: Part[] = [];
  for (const { parts, role } of holders)
    for (const part of parts) if (!roleOf(part, role) && !(isData(part) && isPartial(part.metadata))) found.push(part);
  return found;
}

/** Two texts on lines of their own, or only the second if it gives the first again. */
function followedBy(first: string, second: string): string {
  return second.startsWith(first) ? second : second ? `${first}\n${second}` : first;
}

/** The tool calls that a waiting task asks about: its status's, or else the turn's last if that has no result. */
function waitingCalls({ shown, transcript, artifacts }: Fold): Part[] {
  if (shown?.parts.length) return shown.parts.filter((part) => roleOf(part, shown.role) === "toolCall");
  const own = [...artifacts.values()].map(({ ownParts: parts, role }) => ({ parts, role }));
  let open: Part[] = [];
  for (const { parts, role } of [...transcript.kept, ...own]) {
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
