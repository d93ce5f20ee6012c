import { protocol } from "../../../generated/protocol.js";
import type { ServedCard } from "../card.js";
import { type Check, Skip } from "../check.js";
import { schemaFaults } from "../schema-faults.js";

function ruleFaults({ issues }: ServedCard, wanted: "error" | "warning"): string[] {
  const broken = issues.filter(({ rule, severity }) => rule && severity === wanted);
  return broken.map(({ path, message, rule }) => `${path}: ${message} (${rule})`);
}

export const CARD_CHECKS: readonly Check<ServedCard>[] = [
  {
    id: "card-schema",
    name: "The card fits the schema",
    sections: { "1.0": "4.4.1", "0.3": "5.5" },
    run: ({ document, version }) => schemaFaults("AgentCard", document, version),
  },
  {
    id: "card-rules",
    name: "The card's addresses, versions, skills and security make sense",
    sections: { "1.0": "8.3, 8.4.2", "0.3": "5.6" },
    run: (card) => ruleFaults(card, "error"),
  },
  {
    id: "card-advice",
    name: "The card has nothing that other clients trip on",
    sections: { "1.0": "8.3", "0.3": "5.6" },
    isAdvice: true,
    run: (card) => ruleFaults(card, "warning"),
  },
  {
    id: "card-address",
    name: "The card is at the well-known address",
    sections: { "1.0": "8.2", "0.3": "5.3" },
    isAdvice: true,
    *run({ url }) {
      const [current] = protocol.cardPaths;
      const path = protocol.cardPaths.find((each) => url?.pathname.endsWith(each));
      if (!path) throw new Skip("the card was given, or its own address");
      if (path !== current) yield `The card is at ${path}. Clients look at ${current}.`;
    },
  },
  {
    id: "card-caching",
    name: "The card says how it may be cached",
    sections: { "1.0": "8.6.1" },
    isAdvice: true,
    *run({ headers }) {
      if (!headers) throw new Skip("the card was given directly");
      if (!/max-age=/i.test(headers.get("cache-control") ?? ""))
        yield "The response has no Cache-Control with a max-age.";
      if (!headers.has("etag")) yield "The response has no ETag.";
    },
  },
];
