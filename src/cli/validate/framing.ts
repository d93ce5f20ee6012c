import { parseJson } from "../../core/json.js";
import { RECORD_SEPARATOR } from "../../core/json-scanner.js";
import { countLines, type Emit, JsonSplitter } from "./json-splitter.js";
import { PieceBuilder } from "./piece.js";

interface Framing {
  add(text: string): void;
  end(): void;
}

export interface FramerOptions {
  /** The file's name, whose ending may say that it is JSON Lines. */
  name?: string | undefined;
  /** A list is one payload, and not a payload for each entry. */
  keepsLists?: boolean | undefined;
}

const EVENT_FIELD = /^(data|event|id|retry|)(?::|$)/;
/** Blank lines, and the response heads that `curl -i` saves. */
const PREAMBLE = /^(?:\s*HTTP\/\d.*?(?:\n[ \t]*\n|$))*(?:\s*$|\s*\n)?/s;
/** How much of the text is seen before its format is chosen. */
const HEAD_LENGTH = 2 ** 16;

/** Cuts text into pieces, as JSON, JSON Lines or an event stream, whichever its start shows. */
export class Framer {
  /** The line that has been reached. */
  line = 1;
  #head = "";
  #framing: Framing | undefined;
  #afterReturn = false;

  constructor(
    private readonly emit: Emit,
    private readonly options: FramerOptions = {},
  ) {}

  add(chunk: string): void {
    const text = (this.#afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk).replace(/\r\n?/g, "\n");
    if (chunk) this.#afterReturn = chunk.endsWith("\r");
    if (this.#framing) {
      this.#pass(this.#framing, text);
    } else {
      this.#head += text;
      if (this.#head.length >= HEAD_LENGTH) this.#begin(false);
    }
  }

  end(): void {
    if (!this.#framing) this.#begin(true);
    this.#framing?.end();
  }

  #begin(isWhole: boolean): void {
    const [preamble = ""] = PREAMBLE.exec(this.#head) ?? [];
    this.line += countLines(preamble);
    this.#head = this.#head.slice(preamble.length);
    if (this.#head === "" || (preamble && !isWhole)) return;
    this.#framing = this.#choose(this.#head.split("\n", 1)[0] ?? "");
    this.#pass(this.#framing, this.#head);
    this.#head = "";
  }

  #pass(framing: Framing, text: string): void {
    framing.add(text);
    this.line += countLines(text);
  }

  #choose(first: string): Framing {
    const { emit, line, options } = this;
    const splitter = (start: number): Framing => new JsonSplitter(emit, !options.keepsLists, start);
    if (EVENT_FIELD.test(first)) return events(emit, line);
    const isNamedLines = /\.(jsonl|ndjson)$/i.test(options.name ?? "") && !/^\s*[[{]\s*$/.test(first);
    const isLines = isNamedLines || (first.length < HEAD_LENGTH && parseJson(first) !== undefined);
    return isLines ? jsonLines(emit, line, splitter) : splitter(line);
  }
}

function byLine(firstLine: number, read: (text: string, line: number) => void): Framing {
  const partial = new PieceBuilder();
  let line = firstLine;
  function finish(rest: string): void {
    if (partial.isEmpty) {
      read(rest, line++);
    } else {
      partial.add(rest, line, 1);
      read(partial.take().text, line++);
    }
  }
  return {
    add(text) {
      let start = 0;
      for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", start)) {
        finish(text.slice(start, end));
        start = end + 1;
      }
      if (start < text.length) partial.add(text.slice(start), line, 1);
    },
    end() {
      finish("");
      // An event may lack its closing blank line.
      finish("");
    },
  };
}

/** Each line stands alone, so a broken one does not spoil the next. */
function jsonLines(emit: Emit, firstLine: number, splitter: (line: number) => Framing): Framing {
  return byLine(firstLine, (text, line) => {
    if (text === "" || text.trim() === "") return;
    if (!text.startsWith(RECORD_SEPARATOR) && !/^\s*(\[|\{\s*"log")/.test(text)) {
      emit({ text, line });
      return;
    }
    const values = splitter(line);
    values.add(text);
    values.end();
  });
}

/** Keeps the place of each event's data in the file, which a parser for event streams would lose. */
function events(emit: Emit, firstLine: number): Framing {
  const data = new PieceBuilder();
  let event = "";
  let isRecord = false;
  return byLine(firstLine, (text, line) => {
    if (text === "" || text.trim() === "") {
      if (!data.isEmpty) emit(data.take({ event, isRecord }));
      event = "";
      isRecord = false;
      return;
    }
    // A line that is no field counts as data, so that it is checked instead of dropped.
    const [label = "", field = "data"] = EVENT_FIELD.exec(text) ?? [];
    let value = text.slice(label.length).trimStart();
    if (field === "event") event = value.trimEnd();
    if (field !== "data" || value === "") return;
    if (data.isEmpty && value.startsWith(RECORD_SEPARATOR)) {
      isRecord = true;
      value = value.slice(1);
    }
    const column = text.length - value.length + 1;
    if (!data.isEmpty) data.add("\n", line, column);
    data.add(value, line, column);
  });
}
