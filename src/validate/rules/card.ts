import { camelCase, isObject } from "../../core/json.js";
import { contentRules } from "./card-content.js";
import { endpointRules } from "./card-endpoints.js";
import { securityRules } from "./card-security.js";
import { viewCard } from "./card-view.js";
import { applyRules, type IssueSink, type Rule, type RuleFacts } from "./rule.js";

const CARD_FIELDS = ["supportedInterfaces", "skills", "protocolVersion"];

function isCard(document: unknown): document is Record<string, unknown> {
  return isObject(document) && Object.keys(document).some((key) => CARD_FIELDS.includes(camelCase(key)));
}

const notACard: Rule<unknown> = {
  name: "not-a-card",
  severity: "error",
  section: "4.4.1",
  reason: "Other protocols publish their own documents at the same address. No other rule is run on one of those.",
  check(document, report) {
    if (!isCard(document)) report("", `is not an Agent Card: it has none of ${CARD_FIELDS.join(", ")}`);
  },
};

const viewRules = [...endpointRules, ...securityRules, ...contentRules];

export const cardRules: readonly RuleFacts[] = [notACard, ...viewRules];

export function applyCardRules(document: unknown, sink: IssueSink): void {
  applyRules([notACard], document, sink);
  if (isCard(document)) applyRules(viewRules, viewCard(document), sink);
}
