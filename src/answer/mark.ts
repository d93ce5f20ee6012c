import type { Part, TaskStatus } from "../../generated/types.js";
import { ById } from "./by-id.js";
import type { ArtifactChange, Change } from "./change.js";
import { type Fingerprint, GrowingFingerprint } from "./fingerprint.js";
import { statusHash } from "./turn-start.js";

/** How much of a turn a reader has had. It holds no content, so that a checkpoint can keep it. */
export interface Mark {
  artifacts: ArtifactMark[];
  /** The agent's messages: how many, the last id, what came under that id, and whether they were given as tokens. */
  messages: { count: number; id: string; content: Fingerprint; areLive: boolean } | null;
  status: { hash: number; timestamp: string; state: TaskStatus["state"] } | null;
  /** The text that `textStream` gave, or how much of each artifact's text it gave. */
  text: { line: Fingerprint } | { lengths: [id: string, length: number][] };
  /** The last of the answer's text has been given. */
  isFinished: boolean;
}

export interface ArtifactMark {
  id: string;
  /** What this turn has given of it since it last started. */
  content: Fingerprint;
  /** The first chunk of that, by which a shorter copy is told from another version. */
  opening: Fingerprint;
  wasReplaced: boolean;
  isClosed: boolean;
}

interface Had extends Pick<ArtifactMark, "wasReplaced" | "isClosed"> {
  content: GrowingFingerprint;
  opening: GrowingFingerprint;
}

/** Keeps a mark up to date as a reader takes changes. */
export class GrowingMark {
  #artifacts = new ById<Had>();
  #messages: { count: number; id: string; content: GrowingFingerprint } | undefined;
  #status: TaskStatus | undefined;
  /** The mark that the reader went on from. Its last message stays the last until another comes. */
  #start: Mark | undefined;

  goOnFrom(mark: Mark): void {
    this.#start = mark;
    for (const { id, wasReplaced } of mark.artifacts) {
      const had = this.#artifacts.get(id);
      if (had) had.wasReplaced = wasReplaced;
    }
  }

  /** `isCumulative` is true for a message that stands for all that came under its id. */
  note({ event, parts, artifact, remark, isClosing }: Change, isCumulative: boolean): void {
    if (!artifact) this.#status = (event.statusUpdate ?? event.task)?.status ?? this.#status;
    else if (!remark) this.#noteChunk(artifact, parts);
    if (!remark || isClosing) return;
    const last = this.#messages;
    const content = last?.id === remark.id && !isCumulative ? last.content : new GrowingFingerprint();
    this.#messages = {
      count: (last?.count ?? 0) + (remark.isEnding ? 0 : 1),
      id: remark.id,
      content: content.addAll(parts),
    };
    this.#start = undefined;
  }

  value(line: Fingerprint, areLive: boolean, isFinished: boolean): Mark {
    const [messages, status] = [this.#messages, this.#status];
    return {
      artifacts: Array.from(this.#artifacts, ([id, had]) => ({
        ...had,
        id,
        content: had.content.value,
        opening: had.opening.value,
      })),
      messages: this.#start?.messages ?? (messages ? { ...messages, content: messages.content.value, areLive } : null),
      status: status ? { hash: statusHash(status), timestamp: status.timestamp ?? "", state: status.state } : null,
      text: { line },
      isFinished,
    };
  }

  #noteChunk({ id, replaced, isClosed }: ArtifactChange, parts: readonly Part[]): void {
    let had = this.#artifacts.get(id);
    if (!had || replaced) {
      had = {
        content: new GrowingFingerprint(),
        opening: new GrowingFingerprint().addAll(parts.slice(0, 1)),
        wasReplaced: replaced,
        isClosed,
      };
      this.#artifacts.set(id, had);
    }
    had.content.addAll(parts);
    had.isClosed = isClosed;
  }
}
