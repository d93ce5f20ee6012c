import { describe, expect, it } from "vitest";
import { hasShared, listShared, readShared } from "../../support/shared.js";
import { check, harEntry, json } from "./support.js";

/** What the official servers really get wrong, by recording and exchange. */
const FAULTS = {
  // A failure is reported under a made-up task id.
  "js-0.3.14-jsonrpc.jsonl": ["err-stream-throw-late: task-id-changed"],
  "js-0.3.14-rest.jsonl": ["err-stream-throw-late: task-id-changed"],
  // The answer has neither a result nor an error.
  "python-0.3.26-jsonrpc.jsonl": ["push-delete: schema"],
  // An empty message is accepted, and comes back in the history.
  "python-0.3.26-rest.jsonl": ["err-bad-params: schema", "err-stream-bad-params: schema"],
  // A skill's empty `tags` are left out.
  "python-1.1.0-jsonrpc.jsonl": ["card: schema", "extended-card: schema"],
  "python-1.1.0-rest.jsonl": ["card: schema", "extended-card: schema"],
};

describe.skipIf(!hasShared)("the official servers' traffic", () => {
  it.each(listShared("wire/"))("%s has no error but its known faults", (file) => {
    const exchanges = readShared(`wire/${file}`)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const entries = exchanges.map(({ request, response }) =>
      harEntry({
        verb: request.method,
        url: `http://127.0.0.1${request.path}`,
        headers: request.headers,
        sent: request.body,
        status: response.status,
        type: response.headers?.["content-type"],
        received: response.body,
        _error: response.ended,
      }),
    );
    const { errorsListed, versions } = check(json({ log: { entries } }));
    const found = errorsListed
      .filter(({ body }) => body.includes("/response/"))
      .map(({ body, rule }) => `${exchanges[body.split("/")[3]].name}: ${rule ?? "schema"}`);
    expect([...new Set(found)]).toEqual(FAULTS[file]);
    expect(versions[file.includes("-0.3.") ? "0.3" : "1.0"]).toBeGreaterThan(50);
  });
});
