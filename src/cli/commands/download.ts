import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { Artifact, Part } from "../../../generated/types.js";
import { roleIn, roleOf } from "../../answer/markers.js";
import { mergedArtifacts } from "../../answer/stored.js";
import { quote } from "../../core/errors.js";
import { partBytes } from "../../core/parts.js";
import { EXIT, Failure, systemReason, usageError } from "../failure.js";
import { field } from "../output/format.js";
import { joinChunks } from "../output/parts.js";
import { refOf, refText } from "../output/task.js";
import type { Session } from "../session.js";
import { OUTPUT_FAILED } from "../terminal.js";
import { readTask } from "./task.js";

export async function download(session: Session): Promise<void> {
  const task = await readTask(session, 0);
  const only = session.flag("artifact");
  const artifacts = mergedArtifacts(task).filter(
    ({ artifactId, name }) => only === undefined || only === artifactId || only === name,
  );
  if (only !== undefined && artifacts.length === 0) throw usageError(`The task has no artifact ${quote(only)}.`);
  if (artifacts.length === 0) session.screen.warn("The task has no artifacts.");

  const save = saverFor(session.flag("dir") || ".");
  const files: { artifactId: string; path?: string; size?: number; url?: string }[] = [];
  for (const artifact of artifacts) {
    const { artifactId } = artifact;
    const inherited = roleIn(artifact.metadata);
    const output = artifact.parts.filter((part) => !roleOf(part, inherited));
    if (output.length < artifact.parts.length)
      session.screen.warn("Reasoning and tool calls were not saved. task get -o json has them.");
    for (const part of joinChunks(output)) {
      if (part.url !== undefined) files.push({ artifactId, url: part.url });
      else {
        const bytes = bytesOf(part);
        files.push({ artifactId, path: save(await nameFor(part, artifact), bytes), size: bytes.length });
      }
    }
  }
  const { id, contextId, status } = task;
  await session.show(
    { task: { id, contextId, status }, files },
    () =>
      refText(refOf(task)) + files.map(({ path, url }) => field("Saved", path) + field("Not fetched", url)).join(""),
  );
  session.advise(refOf(task));
}

function bytesOf(part: Part): Uint8Array {
  return part.raw === undefined ? Buffer.from(part.text ?? `${JSON.stringify(part.data, null, 2)}\n`) : partBytes(part);
}

async function nameFor(part: Part, { name, artifactId }: Artifact): Promise<string> {
  const own = safeName(part.filename ?? "");
  if (own) return own;
  const stem = safeName(name ?? "") || safeName(artifactId) || "artifact";
  if (/^\.[a-z]\w{0,4}$/i.test(extname(stem))) return stem;
  const byType = part.mediaType && (await import("mime")).default.getExtension(part.mediaType);
  return `${stem}.${byType || (part.text !== undefined ? "txt" : part.raw === undefined ? "json" : "bin")}`;
}

/** At four bytes a character, this leaves room for an extension and a number within 255 bytes. */
const LONGEST_STEM = 50;

/** A plain name on any system: no folder, device, hidden file, option or control character. */
function safeName(given: string): string {
  const name = (given.split(/[/\\]/).at(-1) ?? "")
    .slice(-1000)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029<>:"|?*]/gu, "_")
    .replace(/^[\s.~-]+|[\s.]+$/g, "")
    .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$))/i, "_");
  if (Buffer.byteLength(name) <= LONGEST_STEM * 4) return name;
  return [...name].slice(0, LONGEST_STEM).join("") + (/\.\w{1,10}$/.exec(name)?.[0] ?? "");
}

/** Saves under the name or the first free numbered one, and gives the path. */
function saverFor(folder: string): (name: string, bytes: Uint8Array) => string {
  const tried = new Map<string, number>();
  return (name, bytes) => {
    const extension = extname(name);
    for (let number = (tried.get(name) ?? 0) + 1; ; number++) {
      tried.set(name, number);
      const path = join(
        folder,
        number === 1 ? name : `${name.slice(0, name.length - extension.length)}-${number}${extension}`,
      );
      try {
        mkdirSync(folder, { recursive: true });
        // "wx" also refuses a symbolic link, wherever it points.
        writeFileSync(path, bytes, { flag: "wx" });
        return path;
      } catch (error) {
        const { code, syscall } = error as NodeJS.ErrnoException;
        if (code === "EEXIST" && syscall === "open") continue;
        // Half a file would pass for the whole.
        if (syscall === "write") rmSync(path);
        throw new Failure(OUTPUT_FAILED, EXIT.failed, `Cannot save ${path}: ${systemReason(error)}.`);
      }
    }
  };
}
