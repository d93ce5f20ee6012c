import { unescape as decodePercents } from "node:querystring";
import { isObject, type JsonObject, parseJson } from "../../core/json.js";
import { oncePerMistake } from "../../validate/check-payload.js";
import { requestRules, responseRules, servedCardRules } from "../../validate/rules/exchange.js";
import { applyRules } from "../../validate/rules/rule.js";
import { StreamLinter } from "../../validate/rules/stream.js";
import { Checker } from "./checker.js";
import { type Problem, type Report, under } from "./finding.js";
import { Framer } from "./framing.js";
import { type HarEntry, readHarEntry } from "./har-entry.js";
import { NOT_JSON } from "./locate.js";
import type { Piece } from "./piece.js";
import type { Settings } from "./settings.js";
import { addSent, streamOptionsOf } from "./stream.js";
import type { Tally } from "./tally.js";

/** Checks one entry of a HAR file, if it is A2A, as the types of its method. A finding's place is that of the body. */
export function checkExchange(value: unknown, settings: Settings, tally: Tally, report: Report): void {
  const entry = readHarEntry(value, settings);
  const before = tally.total;
  if (entry) {
    const checker = new Checker({ ...settings, type: undefined }, tally);
    checker.isOldRest = entry.kind === "rest" && entry.version === "0.3";
    const inRequest: Report = (problem) => report({ ...problem, body: "/request/postData/text" });
    const inResponse: Report = (problem) => report({ ...problem, body: "/response/content/text" });
    checkRequest(entry, checker, oncePerMistake(inRequest));
    const reply = entry.kind === "webhook" ? undefined : checkResponse(entry, checker, inResponse);
    const { kind, method, url, status } = entry;
    if (method) {
      applyRules(requestRules, { ...entry, method, reply }, inRequest);
      applyRules(responseRules, { ...entry, method, reply }, inResponse);
    } else if (kind === "card" && url && reply && status < 300) {
      applyRules(servedCardRules, { url, card: reply }, inResponse);
    }
  }
  if (tally.total === before) tally.skipped++;
}

function checkRequest({ kind, method, sent, inPath }: HarEntry, checker: Checker, report: Report): void {
  if (kind === "card" || sent.trim() === "") return;
  const value = parseJson(sent);
  if (value === undefined) report(NOT_JSON);
  else if (kind !== "rest") checker.check(value, report, kind === "webhook" ? { type: "StreamResponse" } : {});
  else if (!checker.isOldRest) {
    checker.check(isObject(value) ? { ...inPath, ...value } : value, report, { type: method?.request, version: "1.0" });
  } else if (isObject(value) && "message" in value) {
    // Of a request on 0.3's HTTP+JSON, only the message translates to 1.0.
    checker.check(value.message, under("/message", report), { type: "Message" });
  }
}

/** Returns the response's JSON, or its first event's. */
function checkResponse(entry: HarEntry, checker: Checker, report: Report): JsonObject | undefined {
  const { kind, method, version, status, received, params, inPath } = entry;
  if (status >= 300) {
    // A gateway words its failures as it likes.
    const failure = parseJson(received);
    if (isObject(failure) && isObject(failure.error)) checker.check(failure, report);
    return isObject(failure) ? failure : undefined;
  }
  const request = typeof inPath.id === "string" ? { id: decodePercents(inPath.id) } : params;
  const options = method?.stream && { ...streamOptionsOf(method, request), version, partial: entry.isAborted };
  // A capture may leave a stream's body out.
  const stream = options && received.trim() ? new StreamLinter(options, report) : undefined;
  let count = 0;
  let reply: unknown;

  function checkPiece(piece: Piece): boolean {
    const value = parseJson(piece.text);
    const isEvent = stream !== undefined || piece.event !== undefined;
    const which = isEvent ? ` (event ${count + 1})` : "";
    const own = oncePerMistake<Problem>((each) => report({ ...each, message: each.message + which }));
    if (count++ === 0) reply = value;
    if (value === undefined) own(NOT_JSON);
    else if (isEvent) checker.event(value, piece.event, own, method && version);
    else if (kind === "card") checker.check(value, own, { type: "AgentCard" });
    else if (kind !== "rest") checker.check(value, own);
    else if (method?.response || (isObject(value) && "error" in value)) {
      checker.check(value, own, { type: method?.response, version });
    } else checker.nothing(value, own);
    if (stream) addSent(stream, piece, value, own);
    return value !== undefined;
  }

  const framer = new Framer(checkPiece, { keepsLists: true });
  framer.add(received);
  framer.end();
  stream?.end();
  return isObject(reply) ? reply : undefined;
}
