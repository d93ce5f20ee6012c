import type { Artifact, Part, Struct } from "../../generated/types.js";
import { endOfStart, remainder } from "./compare.js";
import { isPartial, type Role, roleIn } from "./markers.js";
import { sizeOf } from "./size.js";

/** One artifact, built from its chunks. */
export class GrowingArtifact {
  parts: Part[] = [];
  /** How many of the parts belong to earlier turns. */
  oldParts = 0;
  /** The agent said that no more of it comes. */
  isClosed = false;
  isPartial = false;
  role: Role | undefined;
  /** It has been written over at least once. */
  wasReplaced = false;
  /** About the memory that it takes. */
  bytes = 0;
  #head: Artifact;
  #earlierStarts: string[] = [];
  // Merging each chunk's metadata into an object would copy all the keys so far.
  #metadata: Map<string, Struct[string]> | undefined;

  constructor(artifact: Artifact) {
    this.#head = artifact;
    this.#reset(artifact);
  }

  get id(): string {
    return this.#head.artifactId;
  }

  get name(): string | undefined {
    return this.#head.name;
  }

  /** Adds a chunk's parts, and whatever else it says of its artifact. */
  append(chunk: Artifact): void {
    for (const part of chunk.parts) this.parts.push(part);
    this.bytes += sizeOf(chunk.parts);
    for (const key in chunk) {
      if (key === "artifactId" || key === "parts") continue;
      this.#describe(chunk);
      return;
    }
  }

  /**
   * Takes a whole version. Gives the parts that it adds, or undefined if it starts again.
   * `wasSent` is true if the agent wrote it in this turn, and false if a Task only shows it.
   */
  replace(artifact: Artifact, wasSent: boolean): Part[] | undefined {
    const { parts, oldParts } = this;
    const added = remainder(artifact.parts, parts);
    this.wasReplaced ||= !added;
    if (!added) this.#earlierStarts = [...this.#earlierStarts.slice(-15), startOf(parts)];
    // An earlier turn's part that has changed is this turn's, whole: "Total: 10" does not become "0".
    const old = wasSent ? undefined : endOfStart(artifact.parts, parts.slice(0, oldParts));
    const wasJoined = old && old.offset > 0 && parts.length > oldParts && added;
    this.#reset(wasJoined ? { ...artifact, parts: [...parts, ...added] } : artifact);
    if (!wasJoined) this.oldParts = old?.offset === 0 ? old.index : 0;
    return oldParts > 0 && this.oldParts === 0 ? undefined : added;
  }

  /** True if these parts begin as one of its last few versions did. */
  onceHeld(parts: readonly Part[]): boolean {
    const start = startOf(parts);
    return this.#earlierStarts.some(
      (earlier) => earlier !== "" && (earlier.startsWith(start) || start.startsWith(earlier)),
    );
  }

  /** A copy that later chunks do not change. */
  toArtifact(): Artifact {
    const artifact = { ...this.#head };
    artifact.parts = [...this.parts];
    if (this.#metadata) artifact.metadata = Object.fromEntries(this.#metadata);
    return artifact;
  }

  #reset(artifact: Artifact): void {
    this.#head = { ...artifact };
    this.#metadata = undefined;
    this.parts = [...artifact.parts];
    this.bytes = sizeOf(artifact);
    this.role = roleIn(artifact.metadata);
    this.isPartial = isPartial(artifact.metadata);
  }

  #describe(chunk: Artifact): void {
    if (chunk.metadata) {
      this.#metadata ??= new Map(Object.entries(this.#head.metadata ?? {}));
      for (const [key, value] of Object.entries(chunk.metadata)) {
        const old = this.#metadata.get(key);
        this.bytes += sizeOf(value) - (old === undefined ? -sizeOf(key) : sizeOf(old));
        this.#metadata.set(key, value);
      }
    }
    for (const [key, value] of Object.entries(chunk)) if (!Object.hasOwn(this.#head, key)) this.bytes += sizeOf(value);
    Object.assign(this.#head, chunk);
  }
}

function startOf(parts: readonly Part[]): string {
  return parts
    .slice(0, 100)
    .map(({ text = "" }) => text.slice(0, 100))
    .join("")
    .slice(0, 100);
}

/** A task's artifacts, one for each id. Some agents store each chunk as an artifact of its own, under the one id. */
export function mergedArtifacts({ artifacts = [] }: { artifacts?: readonly Artifact[] | undefined }): Artifact[] {
  if (artifacts.length < 2) return [...artifacts];
  const merged = new Map<string, Artifact | GrowingArtifact>();
  for (const artifact of artifacts) {
    const earlier = merged.get(artifact.artifactId);
    const growing = earlier && (earlier instanceof GrowingArtifact ? earlier : new GrowingArtifact(earlier));
    growing?.append(artifact);
    merged.set(artifact.artifactId, growing ?? artifact);
  }
  return [...merged.values()].map((each) => (each instanceof GrowingArtifact ? each.toArtifact() : each));
}
