import type { Artifact, Part } from "../../generated/types.js";
import { mergedArtifacts } from "../answer/artifacts.js";
import { contentOf } from "../answer/content.js";

export const textOf = (parts: readonly Part[]): string => contentOf(parts).text;
export const dataOf = (parts: readonly Part[]): unknown => contentOf(parts).data;
export const joinRepeats = (artifacts: readonly Artifact[]): Artifact[] => mergedArtifacts({ artifacts });
