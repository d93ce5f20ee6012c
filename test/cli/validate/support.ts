import { spawnSync } from "node:child_process";
import { BIN, folder } from "../command.js";

export const json = JSON.stringify;
export const lines = (...values) => values.map((value) => json(value)).join("\n");
export const sse = (...values) => values.map((value) => `data: ${json(value)}\n\n`).join("");

/** Runs the built command in a folder with these files. */
export function run(args, files = {}, input: string | Buffer = "", nodeFlags = []) {
  const options = { cwd: folder(files), input, encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  return spawnSync(process.execPath, [...nodeFlags, BIN, "validate", ...args], options);
}

export function read({ status, stdout }) {
  const report = JSON.parse(stdout);
  const errorsListed = report.issues.filter(({ severity }) => severity === "error");
  const places = errorsListed.map(({ line, column, path }) => `${line}:${column} ${path}`);
  return { status, ...report, errorsListed, places, rules: report.issues.map(({ rule }) => rule ?? "schema") };
}

export const check = (input, ...args) => read(run(["-", "-o", "json", ...args], {}, input));

/** One entry of a HAR file. A body that is not a string is written as JSON. */
export function harEntry({ verb = "POST", url, headers = {}, sent, status = 200, type, received, ...more }) {
  const text = (body) => (typeof body === "string" ? body : json(body));
  return {
    request: {
      method: verb,
      url,
      headers: Object.entries(headers).map(([name, value]) => ({ name, value })),
      postData: { text: text(sent) },
    },
    response: { status, content: { mimeType: type, text: text(received) }, ...more },
  };
}
