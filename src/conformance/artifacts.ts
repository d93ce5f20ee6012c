import type { Artifact } from "../../generated/types.js";

export function artifactIds(artifacts: readonly Artifact[] = []): string[] {
  return artifacts.map(({ artifactId }) => artifactId);
}

/** The ids of the wanted artifacts that are not among the given ones. */
export function missingArtifacts(
  wanted: readonly Artifact[] | undefined,
  given: readonly Artifact[] | undefined,
): string[] {
  const found = new Set(artifactIds(given));
  return artifactIds(wanted).filter((id) => !found.has(id));
}
