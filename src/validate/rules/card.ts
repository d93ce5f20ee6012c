import { camelCase, isObject } from "../../core/json.js";
import { contentRules } from "./card-content.js";
import { endpointRules } from "./card-endpoints.js";
import { securityRules } from "./card-security.js";
import { isTooLarge, MOST_VALUES, viewCard } from "./card-view.js";
import { applyRules, type IssueSink, type Rule, type RuleFacts } from "./rule.js";

const CARD_FIELDS = ["supportedInterfaces", "skills", "protocolVersion"];

function isCard(document: unknown): document is Record<string, unknown> {
  return isObject(document) && Object.keys(document).some((key) => CARD_FIELDS.includes(camelCase(key)));
}

/** These say why no other rule is run on a document, and are run only on such a one. */
const documentRules: readonly Rule<unknown>[] = [
  {
    name: "not-a-card",
    severity: "error",
    section: "4.4.1",
    reason: "Other protocols publish their own documents at the same address. No other rule is run on one of those.",
    check(document, report) {
      if (!isCard(document)) report("", `is not an Agent Card: it has none of ${CARD_FIELDS.join(", ")}`);
    },
  },
  {
    name: "card-too-large",
    severity: "warning",
    section: "8.2",
    reason:
      "Clients fetch the card before they call, and limit its size. No other rule is run on a card of more than 100,000 JSON values.",
    check(document, report) {
      if (isCard(document) && isTooLarge(document)) report("", `holds more than ${MOST_VALUES} values`);
    },
  },
];

const viewRules = [...endpointRules, ...securityRules, ...contentRules];

export const cardRules: readonly RuleFacts[] = [...documentRules, ...viewRules];

export function applyCardRules(document: unknown, sink: IssueSink): void {
  if (isCard(document) && !isTooLarge(document)) applyRules(viewRules, viewCard(document), sink);
  else applyRules(documentRules, document, sink);
}
