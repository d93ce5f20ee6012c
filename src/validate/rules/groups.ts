import { unknownField } from "../check-payload.js";
import { cardRules } from "./card.js";
import { requestRules, responseRules, servedCardRules } from "./exchange.js";
import type { RuleFacts } from "./rule.js";
import { streamRules } from "./stream.js";
import { framingRules } from "./stream-framing.js";

/** Every rule, by what it looks at. */
export const ruleGroups = {
  card: cardRules,
  served: servedCardRules,
  stream: streamRules,
  file: [unknownField, ...framingRules],
  exchange: [...requestRules, ...responseRules],
} satisfies Record<string, readonly RuleFacts[]>;
