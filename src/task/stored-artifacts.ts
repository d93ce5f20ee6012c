import type { Artifact, Part, Task } from "../../generated/types.js";
import { type GrowingArtifact, mergedArtifacts } from "../answer/artifacts.js";
import { beginsWith, lacksChunks } from "../answer/compare.js";
import { isScratch } from "../answer/markers.js";
import { meetInsideLine } from "../answer/tokens.js";

/** How long a running task must differ from our copy of an artifact before we take that for a new version. */
const REWRITE_MS = 1000;

/** Compares a stored task's artifacts with the ones that we have. */
export class StoredArtifacts {
  #known: ReadonlyMap<string, GrowingArtifact>;
  #differsSince = new Map<string, number>();

  constructor(known: ReadonlyMap<string, GrowingArtifact>) {
    this.#known = known;
  }

  /** The task's artifacts by our ids. Some agents store one under another id than they streamed it under. */
  of(task: Task): Artifact[] {
    const artifacts = mergedArtifacts(task);
    const [missing, ...more] = this.#unlisted(artifacts);
    if (!missing || more.length > 0) return artifacts;
    const same = artifacts.find(
      ({ artifactId, parts }) => !this.#known.has(artifactId) && beginsWith(parts, missing.parts),
    );
    return artifacts.map((artifact) => (artifact === same ? { ...artifact, artifactId: missing.id } : artifact));
  }

  /** True if they lack an artifact, or chunks of one, that we have seen. */
  areBehind(artifacts: readonly Artifact[]): boolean {
    const lacks = ({ artifactId, parts }: Artifact): boolean =>
      !isScratch(parts) && lacksChunks(parts, this.#known.get(artifactId)?.parts ?? []);
    return artifacts.some(lacks) || this.#unlisted(artifacts).length > 0;
  }

  /** True if they leave out an artifact whose end we have not seen, or cannot say what came after the ones we have. */
  areIncomplete(artifacts: readonly Artifact[]): boolean {
    if (artifacts.some((artifact) => this.#isLastChunk(artifact))) return true;
    const unlisted = this.#unlisted(artifacts);
    return unlisted.length > 0 && (artifacts.length === 0 || unlisted.some(({ isClosed }) => !isClosed));
  }

  /** An artifact has no version, so anything but plain growth needs a later status, or time, to be believed. */
  isCurrent({ artifactId, parts }: Artifact, isLater: boolean, isFinal: boolean): boolean {
    const known = this.#known.get(artifactId);
    const since = this.#differsSince.get(artifactId) ?? Date.now();
    this.#differsSince.delete(artifactId);
    if (!known) return true;
    if (lacksChunks(parts, known.parts)) return isFinal;
    const [grows, shrinks] = [beginsWith(parts, known.parts), beginsWith(known.parts, parts)];
    if (isLater || isFinal || (grows && (shrinks || !known.wasReplaced))) return true;
    if (shrinks || known.onceHeld(parts)) return false;
    if (Date.now() - since >= REWRITE_MS) return true;
    this.#differsSince.set(artifactId, since);
    return false;
  }

  /** True for the one chunk that a store which ignores `append` is left with, where it starts inside a line. */
  #isLastChunk({ artifactId, parts }: Artifact): boolean {
    const startsInside = ([first]: readonly Part[]): boolean => meetInsideLine("", first?.text ?? "");
    const known = this.#known.get(artifactId)?.parts ?? [];
    return (
      parts.length === 1 && !isScratch(parts) && startsInside(parts) && Boolean(known[0]?.text) && !startsInside(known)
    );
  }

  /** This turn's artifacts that the stored ones leave out. */
  #unlisted(artifacts: readonly Artifact[]): GrowingArtifact[] {
    const ids = new Set(artifacts.map(({ artifactId }) => artifactId));
    return [...this.#known.values()].filter(
      ({ id, parts, oldParts }) => !ids.has(id) && parts.length > oldParts && !isScratch(parts),
    );
  }
}
