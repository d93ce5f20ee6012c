import type { Part } from "../../generated/types.js";
import { isObject } from "../core/json.js";
import { isPartial, type Role, roleOf } from "./markers.js";

/** Some parts, sorted by what they are to the caller. */
export interface Content {
  text: string;
  /** How many parts the text is in. */
  chunks: number;
  reasoning: string;
  /** The last data part's value. */
  data: unknown;
  /** The files and data. */
  others: Part[];
}

/** `inherited` is the role of whatever holds the parts. */
export function contentOf(parts: readonly Part[], inherited?: Role): Content {
  const content: Content = { text: "", chunks: 0, reasoning: "", data: undefined, others: [] };
  for (const part of parts) {
    const role = roleOf(part, inherited);
    if (role === "reasoning") content.reasoning += part.text ?? linesIn(part.data);
    else if (role) continue;
    else if (part.text) {
      content.text += part.text;
      content.chunks++;
    } else if (part.text === undefined && !isPartial(part.metadata)) {
      content.others.push(part);
      if (part.data !== undefined) content.data = part.data;
    }
  }
  return content;
}

/** A thought that is sent as data, such as `{ subject, description }`. */
function linesIn(data: unknown): string {
  const lines = (isObject(data) ? Object.values(data) : [data]).filter((line) => typeof line === "string" && line);
  return lines.map((line) => `${line}\n`).join("");
}
