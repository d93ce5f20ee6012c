import type { Message, StreamResponse, Task } from "../../generated/types.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import { isSameMessage, joinPieces, textIn } from "../answer/compare.js";
import { contentOf } from "../answer/content.js";
import { isScratch } from "../answer/markers.js";
import { byId } from "../answer/transcript.js";
import { isUsers } from "../answer/turn-start.js";
import { type Claim, claimOf, isMetBy } from "./claim.js";
import { endsRun } from "./plan.js";
import type { Following } from "./task-calls.js";

export interface Lacking {
  chunks: boolean;
  words: boolean;
}

/** What a run has heard of a task without giving it to the reader. */
export class Evidence {
  #following: Following;
  /** From before the checkpoint, from earlier subscriptions, and from messages that were seen on their own. */
  #earlier = new Map<string, Claim>();
  #artifacts = new Map<string, { opening: string; text: string; lastPiece: string }>();
  /** The messages that the latest subscription has heard, in a row. */
  #messages: Message[] = [];
  /** The latest subscription began before the turn's first message. */
  #hasFirstMessage = false;
  #hasSettled = false;
  /** The id of the latest message that was seen, unless others are known to share that id. */
  #alone: string | undefined;
  /** Kept until something new is heard, since a caller may take a checkpoint at every update. */
  #claims: Claim[] | undefined;

  constructor(following: Following) {
    this.#following = following;
    this.#keep(following.plan.checkpoint?.claims ?? []);
  }

  get claims(): Claim[] {
    this.#claims ??= this.#gather();
    return this.#claims;
  }

  #gather(): Claim[] {
    const threads = [...byId(this.#messages.filter(({ parts }) => contentOf(parts).text))];
    const words = threads.flatMap(([id, messages], index) => {
      const kind = index === threads.length - 1 ? "last message" : "message";
      return kind === "message" && messages.length === 1
        ? []
        : claimOf(kind, id, joinPieces(messages.flatMap(({ parts }) => parts)));
    });
    const chunks = [...this.#artifacts].flatMap(([id, { opening, text, lastPiece }]) =>
      text ? claimOf("artifact", id, text, lastPiece, opening) : [],
    );
    const isOutdated = ({ kind }: Claim): boolean => kind === "last message" && words.length > 0;
    const earlier = [...this.#earlier.values()].map(
      (claim): Claim => (isOutdated(claim) ? { ...claim, kind: "message" } : claim),
    );
    return [...earlier, ...words, ...chunks];
  }

  /** `isFirst` is true for the first event of a subscription. */
  hear({ task, statusUpdate, artifactUpdate, message }: StreamResponse, isFirst: boolean): void {
    const { plan, fold } = this.#following;
    // What follows a question belongs to the next turn.
    if (this.#hasSettled && fold.phase === "waiting") return;
    if (isFirst) {
      this.#keep(this.claims);
      this.#messages = [];
      this.#hasFirstMessage =
        task !== undefined && fold.turn.viewOf(task, "stored").said.length === 0 && !this.#shownBy(task);
      const begun = mergedArtifacts(task ?? {});
      this.#artifacts = new Map(
        begun.map(({ artifactId, parts }) => [artifactId, { opening: parts[0]?.text ?? "", text: "", lastPiece: "" }]),
      );
    }
    if (task) this.see(task);
    this.#claims = undefined;
    this.#hasSettled ||= endsRun(plan, statusUpdate?.status.state);
    const said = message ?? (this.#hasSettled ? undefined : statusUpdate?.status.message);
    if (said && !isUsers(said)) this.#messages.push(said);
    if (!artifactUpdate || isScratch(artifactUpdate.artifact.parts)) return;
    const { artifact, append } = artifactUpdate;
    const text = textIn(artifact.parts);
    const known = append ? this.#artifacts.get(artifact.artifactId) : undefined;
    const opening = known?.opening ?? (append ? "" : (artifact.parts[0]?.text ?? ""));
    if (text) this.#artifacts.set(artifact.artifactId, { opening, text: (known?.text ?? "") + text, lastPiece: text });
  }

  /** Notes the message of a running task's status, which the store may yet write over. */
  see(task: Task): void {
    const shown = this.#shownBy(task);
    const { text } = contentOf(shown?.parts ?? []);
    if (!shown || !text) return;
    const isAlone = !task.history?.some((each) => each.messageId === shown.messageId && !isSameMessage(each, shown));
    // Of messages that each have an id of their own, the latest is enough.
    if (this.#alone !== undefined && this.#alone !== shown.messageId)
      this.#earlier.delete(keyOf("message", this.#alone));
    this.#alone = isAlone && !this.#earlier.has(keyOf("message", shown.messageId)) ? shown.messageId : undefined;
    this.#keep([claimOf("message", shown.messageId, textIn(shown.parts))]);
  }

  /** What a settled task lacks of all this. `said` is the agent's messages of this turn. */
  lackingIn(task: Task, said: readonly Message[]): Lacking {
    const artifacts = new Map(mergedArtifacts(task).map(({ artifactId, parts }) => [artifactId, textIn(parts)]));
    const threads = byId(said);
    const unmet = this.claims.filter((claim) => {
      const { kind, id } = claim;
      // Some agents store an artifact, or the whole of their words, under another id.
      if (kind === "artifact")
        return !(artifacts.has(id) ? [artifacts.get(id) ?? ""] : [...artifacts.values()]).some((text) =>
          isMetBy(claim, text),
        );
      const messages = threads.get(id) ?? (kind === "last message" || said.length === 0 ? said : undefined);
      return messages && !isMetBy(claim, textIn(messages.flatMap(({ parts }) => parts)));
    });
    return {
      chunks: unmet.some(({ kind }) => kind === "artifact"),
      words: unmet.some(({ kind }) => kind !== "artifact"),
    };
  }

  /** Every message of the turn, where one subscription certainly heard them all. `said` is those that were stored. */
  allMessages(said: readonly Message[]): Message[] | undefined {
    const isWhole =
      this.#hasFirstMessage && this.#hasSettled && said.length > 0 && isSameMessage(said[0], this.#messages[0]);
    return isWhole ? this.#messages : undefined;
  }

  /** Of two claims on one message or artifact, the later stands, unless it asks less of a message. */
  #keep(claims: readonly Claim[]): void {
    this.#claims = undefined;
    for (const claim of claims) {
      const key = keyOf(claim.kind, claim.id);
      if (claim.kind === "artifact" || claim.length >= (this.#earlier.get(key)?.length ?? 0))
        this.#earlier.set(key, claim);
    }
  }

  /** The message of a running task's status, if that is of this turn. */
  #shownBy(task: Task): Message | undefined {
    const { message } = task.status;
    const { isOld, isEarlier, phase } = this.#following.fold.turn.viewOf(task, "stored");
    return message && !isUsers(message) && !isOld && !isEarlier && phase === "running" ? message : undefined;
  }
}

function keyOf(kind: Claim["kind"], id: string): string {
  return `${kind === "artifact" ? kind : "message"} ${id}`;
}
