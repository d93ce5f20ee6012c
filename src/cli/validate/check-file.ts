import { parseJson } from "../../core/json.js";
import { oncePerMistake } from "../../validate/check-payload.js";
import { StreamLinter } from "../../validate/rules/stream.js";
import { Checker } from "./checker.js";
import type { FileIssues } from "./file-issues.js";
import { readChunks } from "./files.js";
import { type Finding, mistake, type Problem } from "./finding.js";
import { Framer } from "./framing.js";
import { NOT_JSON } from "./locate.js";
import { LoggedStreams } from "./logged-streams.js";
import { type Piece, Unreadable } from "./piece.js";
import type { Settings } from "./settings.js";
import { addSent } from "./stream.js";
import type { Tally } from "./tally.js";

const LIST_TYPES = ["Value", "TaskPushNotificationConfigList"];

/** A file's findings, a batch at a time, holding no more of it than one JSON value. */
export async function* checkFile(
  path: string,
  settings: Settings,
  tally: Tally,
  issues: FileIssues,
): AsyncGenerator<Finding[]> {
  const checker = new Checker(settings, tally);
  /** Dropped at a line that is not JSON, since the rules would charge the missing event to the others. */
  let logged: LoggedStreams | undefined = new LoggedStreams();
  /** Where the file is framed as a stream, all its events are one. */
  let stream: StreamLinter | undefined;
  const exchanges: { piece: Piece; value: unknown }[] = [];
  const before = tally.total;

  function checkPiece(piece: Piece): boolean {
    const value = parseJson(piece.text);
    const report = oncePerMistake(issues.reportFor(piece));
    const isEvent = piece.event !== undefined || piece.isRecord;
    if (value === undefined) {
      report(NOT_JSON);
      logged = undefined;
    } else if (piece.role === "shell") return true;
    else if (piece.role === "exchange") exchanges.push({ piece, value });
    else if (isEvent) checker.event(value, piece.event, report);
    else {
      const checked = checker.check(value, report);
      logged?.add(value, checked, report, piece.text.length);
    }
    if (isEvent) {
      stream ??= new StreamLinter({ version: checker.isOldRest ? "0.3" : settings.version }, report);
      addSent(stream, piece, value, value === undefined ? () => {} : report);
    }
    return value !== undefined;
  }

  /** A HAR file's entries wait for their code, which no other file needs to load. */
  async function checkExchanges(): Promise<void> {
    if (exchanges.length === 0) return;
    const { checkExchange } = await import("./har.js");
    for (const { piece, value } of exchanges.splice(0)) checkExchange(value, settings, tally, issues.reportFor(piece));
  }

  const framer = new Framer(checkPiece, { name: path, keepsLists: LIST_TYPES.includes(settings.type ?? "") });
  const add = (problem: Problem, line: number): void => issues.reportFor({ text: "", line })(problem);
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of readChunks(path)) {
      framer.add(decoder.decode(chunk, { stream: true }));
      await checkExchanges();
      yield issues.take();
    }
    framer.add(decoder.decode());
    framer.end();
    await checkExchanges();
    stream?.end();
    logged?.end();
    if (tally.total === before && issues.counts.error === 0) add(mistake("", "holds no A2A payload"), 1);
  } catch (error) {
    add(unreadable(error), framer.line);
  }
  yield issues.take();
}

function unreadable(error: unknown): Problem {
  if (error instanceof Unreadable) return mistake("", error.message);
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall) return { ...mistake("", `cannot be read (${code})`), misuse: true };
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
    return mistake("", "is not UTF-8, here or below. Save it as UTF-8.");
  throw error;
}
