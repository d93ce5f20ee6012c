import type { AgentCard } from "../../../generated/types.js";
import type { Reply, Variation } from "../call.js";
import { type Check, Skip } from "../check.js";
import type { Probe } from "../probe.js";
import { isDenied } from "../refusal.js";

const ANONYMOUS: Variation = { credential: {} };

/** The scheme's credential goes with each call, where a client certificate goes with the connection. */
function isSecret(card: AgentCard, scheme: string): boolean {
  return !card.securitySchemes?.[scheme]?.mtlsSecurityScheme;
}

/** The card requires a credential, and it is one that a call can be made without. */
function needsCredential({ endpoint: { card, settings } }: Probe): void {
  const alternatives = (card.securityRequirements ?? []).map(({ schemes = {} }) => Object.keys(schemes));
  if (alternatives.length === 0 || !alternatives.every((names) => names.some((name) => isSecret(card, name))))
    throw new Skip("the card does not require a token or a key");
  if (settings.reach.fetch && !settings.reach.auth) throw new Skip("the credential may come from your own fetch");
}

/** The replies to a read of the check's own task and to a message, as a caller who must be turned away. */
async function unwelcomeCalls(probe: Probe, variation: Variation): Promise<Reply[]> {
  const id = probe.seen.task?.id ?? probe.unknownId;
  return [
    await probe.attempt("getTask", { id }, variation),
    await probe.attempt("sendMessage", probe.message(), variation),
  ];
}

function* admitted(replies: Reply[], how: string): Generator<string> {
  // Any error will do: JSON-RPC has no code for this, and a task may be said not to exist.
  for (const { method, error } of replies) if (!error) yield `${method.name} succeeded ${how}.`;
}

export const CREDENTIAL_CHECKS: readonly Check<Probe>[] = [
  {
    id: "no-credential",
    name: "A call without the credential that the card requires is refused",
    sections: { "1.0": "7.4", "0.3": "4.4" },
    async *run(probe) {
      needsCredential(probe);
      yield* admitted(await unwelcomeCalls(probe, ANONYMOUS), "with no credential");
    },
  },
  {
    id: "wrong-credential",
    name: "A call with a made-up credential is refused",
    sections: { "1.0": "3.3.2", "0.3": "4.4" },
    after: ["no-credential"],
    async *run(probe) {
      needsCredential(probe);
      const { card } = probe.endpoint;
      const names = Object.keys(card.securitySchemes ?? {});
      const needed = Object.keys(card.securityRequirements?.[0]?.schemes ?? {});
      const secrets = needed.filter((name) => names.includes(name) && isSecret(card, name));
      const madeUp = crypto.randomUUID();
      const auth = secrets.length > 0 ? Object.fromEntries(secrets.map((name) => [name, madeUp])) : madeUp;
      yield* admitted(await unwelcomeCalls(probe, { credential: { auth } }), "with a made-up credential");
    },
  },
  {
    id: "challenge",
    name: "A missing credential is told as the binding tells it, with a challenge on HTTP",
    sections: { "1.0": "7.4", "0.3": "4.4" },
    isAdvice: true,
    after: ["no-credential"],
    async *run(probe) {
      needsCredential(probe);
      const reply = await probe.call("getTask", { id: probe.unknownId }, ANONYMOUS);
      if (!isDenied(reply)) yield `Expected UNAUTHENTICATED, but ${reply.error?.message ?? "GetTask succeeded."}`;
      else if (reply.http?.status === 401 && !reply.http.headers.has("www-authenticate"))
        yield "The 401 has no WWW-Authenticate header.";
    },
  },
  {
    id: "extended-card-credential",
    name: "The extended card needs a credential",
    sections: { "1.0": "13.3", "0.3": "7.10" },
    after: ["no-credential"],
    async *run(probe) {
      const { capabilities, securitySchemes = {} } = probe.endpoint.card;
      if (!capabilities.extendedAgentCard) throw new Skip("the card does not declare extendedAgentCard");
      const schemes = Object.values(securitySchemes);
      // The card's own rules warn of an extended card with no scheme at all.
      if (schemes.length === 0 || schemes.some((scheme) => scheme.mtlsSecurityScheme))
        throw new Skip("the card does not require a token or a key");
      yield* admitted([await probe.attempt("getExtendedAgentCard", {}, ANONYMOUS)], "with no credential");
    },
  },
];
