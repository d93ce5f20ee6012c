import type { AgentCard, SecurityScheme } from "../../../generated/types.js";
import { issuesError } from "../../core/errors.js";
import { clientOptions } from "../client-options.js";
import { watchReplies } from "../interceptors.js";
import { loadCard, repairCard } from "../load-card.js";
import { field, json } from "../output/format.js";
import type { Session } from "../session.js";
import { counted } from "../terminal.js";

interface Received {
  document: unknown;
  /** The card, repaired and in the shape of 1.0. */
  read(): Promise<AgentCard>;
}

export async function getCard(session: Session): Promise<void> {
  const { document, read } = await (session.isOn("extended") ? extendedCard(session) : publicCard(session));
  const version = session.isOn("validate") ? await check(session, document) : undefined;
  if (session.isOn("raw")) return session.screen.print(json(document, session.isOn("stream")));
  const card = await read();
  const verdict = version ? field("Valid", true) + field("Checked as", `A2A ${version}`) : "";
  await session.show(card, () => cardText(card, session.verbose) + verdict);
}

async function publicCard(session: Session): Promise<Received> {
  const { settings, screen, callOptions } = session;
  const options = await clientOptions(settings, screen, callOptions);
  const document = await loadCard(settings, options);
  async function read(): Promise<AgentCard> {
    const { card, issues } = await repairCard(document, options);
    if (issues.length > 0 && !session.isOn("validate"))
      screen.warn(`The card needed ${counted(issues.length, "repair")}. --validate says what is wrong.`);
    return card;
  }
  return { document, read };
}

async function extendedCard(session: Session): Promise<Received> {
  let document: unknown;
  const agent = await session.connect(watchReplies((_payload, _call, asReceived) => (document = asReceived)));
  if (agent.extendedCardError) throw agent.extendedCardError;
  // Connecting with a credential has already fetched it.
  const card = document ? agent.card : await agent.getExtendedAgentCard({}, session.callOptions);
  // gRPC has no JSON to show, and cannot tell an empty field from a missing one.
  return { document: agent.binding === "GRPC" ? card : document, read: async () => card };
}

/** Fails on an invalid card, and gives the version that a valid one was checked as. */
async function check({ screen }: Session, document: unknown): Promise<string> {
  const { checkCard } = await import("../../validate/check-card.js");
  const { version, issues } = checkCard(document);
  for (const { severity, path, message } of issues) screen.note(`${severity}: ${path && `${path}: `}${message}`);
  const errors = issues.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw issuesError("INVALID_CARD", `The card is not valid A2A ${version}`, errors);
  return version;
}

function cardText(card: AgentCard, verbose: boolean): string {
  const { capabilities } = card;
  const words = (...pieces: (string | false | undefined)[]): string => pieces.filter(Boolean).join(" ");
  return [
    field("Name", card.name),
    field("Description", card.description.replace(/\s+/g, " ")),
    field("Version", card.version),
    field("Provider", words(card.provider?.organization, card.provider?.url)),
    field("Documentation", card.documentationUrl),
    ...card.supportedInterfaces.map(({ protocolBinding, protocolVersion, url, tenant }) =>
      field("Interface", words(protocolBinding, protocolVersion, url, tenant && `tenant ${tenant}`)),
    ),
    field("Streaming", capabilities.streaming === true),
    field("Push notifications", capabilities.pushNotifications === true),
    field("Extended card", capabilities.extendedAgentCard === true),
    ...(capabilities.extensions ?? []).map(({ uri, required }) =>
      field("Extension", words(uri, required && "(required)")),
    ),
    ...Object.entries(card.securitySchemes ?? {}).map(([name, scheme]) =>
      field("Security scheme", `${name} (${schemeText(scheme)})`),
    ),
    ...(card.securityRequirements ?? []).map(({ schemes = {} }) =>
      field("Requires", Object.keys(schemes).join(" and ")),
    ),
    field("Signature", card.signatures?.length ? "present, not verified" : "absent"),
    field("Input modes", card.defaultInputModes.join(", ")),
    field("Output modes", card.defaultOutputModes.join(", ")),
    ...card.skills.flatMap((skill) => [
      field("Skill", `${skill.id} (${skill.name}) ${skill.description.replace(/\s+/g, " ")}`),
      field("Skill input modes", skill.inputModes?.join(", ")),
      field("Skill output modes", skill.outputModes?.join(", ")),
      ...(verbose
        ? [field("Tags", skill.tags.join(", ")), ...(skill.examples ?? []).map((each) => field("Example", each))]
        : []),
    ]),
  ].join("");
}

function schemeText(scheme: SecurityScheme): string {
  const key = scheme.apiKeySecurityScheme;
  if (key) return `API key in ${key.location} ${key.name}`;
  if (scheme.httpAuthSecurityScheme) return `HTTP ${scheme.httpAuthSecurityScheme.scheme}`;
  return scheme.oauth2SecurityScheme ? "OAuth 2" : scheme.mtlsSecurityScheme ? "mutual TLS" : "OpenID Connect";
}
