import type { Artifact, Part, Struct, TaskArtifactUpdateEvent } from "../../generated/types.js";
import { endOfStart, remainder } from "./compare.js";
import { isPartial, isScratch, type Role, roleIn } from "./markers.js";
import { sizeOf, sizeOfParts } from "./size.js";

/** One artifact, built from its chunks. */
export class GrowingArtifact {
  parts: Part[] = [];
  /** How many of the parts belong to earlier turns. */
  oldParts = 0;
  /** The agent said that no more of it comes. */
  isClosed = false;
  /** Its latest chunk was marked as a token. */
  isPartial = false;
  role: Role | undefined;
  /** It has been written over at least once. */
  wasReplaced = false;
  /** About the memory that it takes. */
  bytes = 0;
  /** Where the parts begin that the agent's own copy has. It is not 0 if tokens came without `append`. */
  storedFrom = 0;
  #head: Artifact;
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

  /** The parts that this turn made. */
  get ownParts(): Part[] {
    return this.oldParts === 0 ? this.parts : this.parts.slice(this.oldParts);
  }

  /**
   * Takes a further chunk. Gives the parts that it adds, or undefined if the artifact starts again.
   * `wasSent` is true if the agent wrote it in this turn, and false if a Task only shows it.
   */
  take({ artifact, append, metadata }: TaskArtifactUpdateEvent, wasSent: boolean): Part[] | undefined {
    const { parts } = artifact;
    if (!append) {
      const isToken = (isPartial(metadata) || isPartial(artifact.metadata)) && !isScratch(parts);
      // A chunk that is marked as a token, or that has no parts, replaces nothing.
      if (!wasSent || !(isToken || parts.length === 0)) return this.#replace(artifact, wasSent);
      if (parts.length > 0) this.storedFrom = this.parts.length;
    }
    this.append(artifact);
    return parts;
  }

  /** Adds a chunk's parts, and whatever else it says of its artifact. */
  append(chunk: Artifact): void {
    for (const part of chunk.parts) this.parts.push(part);
    this.bytes += sizeOfParts(chunk.parts);
    for (const key in chunk) {
      if (key === "artifactId" || key === "parts" || (key === "name" && chunk.name === this.name)) continue;
      this.#describe(chunk);
      return;
    }
  }

  #replace(artifact: Artifact, wasSent: boolean): Part[] | undefined {
    const { parts, oldParts } = this;
    const added = remainder(artifact.parts, parts);
    // An earlier turn's part that has changed is this turn's, whole: "Total: 10" does not become "0".
    const old = wasSent ? undefined : endOfStart(artifact.parts, parts.slice(0, oldParts));
    const wasJoined = old && old.offset > 0 && parts.length > oldParts && added;
    this.#reset(wasJoined ? { ...artifact, parts: [...parts, ...added] } : artifact);
    if (!wasJoined) this.oldParts = old?.offset === 0 ? old.index : 0;
    this.wasReplaced ||= !added;
    return oldParts > 0 && this.oldParts === 0 ? undefined : added;
  }

  /** A copy that later chunks do not change. */
  toArtifact(): Artifact {
    const artifact = { ...this.#head };
    artifact.parts = this.parts.slice(this.storedFrom);
    if (this.#metadata) artifact.metadata = Object.fromEntries(this.#metadata);
    return artifact;
  }

  #reset(artifact: Artifact): void {
    this.#head = { ...artifact };
    this.#metadata = undefined;
    this.parts = [...artifact.parts];
    this.storedFrom = 0;
    this.bytes = sizeOf(artifact);
    this.role = roleIn(artifact.metadata);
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
