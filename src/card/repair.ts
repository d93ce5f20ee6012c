import { messages } from "../../generated/model.js";
import type { AgentCard } from "../../generated/types.js";
import { A2AError, type Issue, quote } from "../core/errors.js";
import { isObject, type JsonObject, withNames } from "../core/json.js";
import { normalise } from "../payload/normalise.js";
import type { ReadCard } from "./interfaces.js";
import { listOffers } from "./repair-interfaces.js";
import { repairRequirements, repairSchemes } from "./repair-security.js";

/** Fields from before 1.0, whose meaning moves to `supportedInterfaces` and `capabilities`. */
const OLD_FIELDS = [
  "url",
  "protocolVersion",
  "preferredTransport",
  "additionalInterfaces",
  "supportsAuthenticatedExtendedCard",
  "supportsExtendedAgentCard",
];

/** Reads a 0.x or imperfect card. Only the lack of an interface refuses it; the rest takes its empty value. */
export function repairCard(document: unknown, depth: number): ReadCard {
  if (!isObject(document))
    throw new A2AError("INVALID_CARD", `An Agent Card is a JSON object, not ${quote(document)}.`);
  const issues: Issue[] = [];
  const given = withNames(document, [...Object.keys(messages.AgentCard ?? {}), ...OLD_FIELDS]);
  const offers = listOffers(given, issues);
  const { supportsAuthenticatedExtendedCard, supportsExtendedAgentCard, skills } = given;
  const rest = Object.fromEntries(Object.entries(given).filter(([key]) => !OLD_FIELDS.includes(key)));

  const reshaped = {
    ...repairRequirements(rest, "", issues),
    supportedInterfaces: offers.map(({ versionInDoubt: _, mayBeTooOld: __, ...entry }) => entry),
    capabilities: repairCapabilities(
      given.capabilities,
      supportsAuthenticatedExtendedCard ?? supportsExtendedAgentCard,
      issues,
    ),
    securitySchemes: repairSchemes(given.securitySchemes, issues),
    skills: Array.isArray(skills)
      ? skills.map((skill, index) => repairSkill(skill, `/skills/${index}`, issues))
      : skills,
  };
  const reading = normalise("AgentCard", reshaped, depth);
  // Every required field of a card has an empty value or was set above, so the reading is whole.
  return { card: reading.value as AgentCard, issues: [...issues, ...reading.issues, ...reading.filled], offers };
}

function repairCapabilities(given: unknown, extendedAgentCard: unknown, issues: Issue[]): JsonObject {
  const capabilities = isObject(given) ? withNames(given, ["extendedAgentCard", "stateTransitionHistory"]) : {};
  if (!isObject(given)) {
    issues.push({
      path: "/capabilities",
      message: given == null ? "is missing" : `expected an object, got ${quote(given)}`,
    });
    for (const name of ["streaming", "pushNotifications"])
      if (Array.isArray(given) && given.includes(name)) capabilities[name] = true;
  }
  // 1.0 dropped this capability.
  const { stateTransitionHistory: _, ...current } = capabilities;
  return { extendedAgentCard, ...current };
}

function repairSkill(given: unknown, path: string, issues: Issue[]): unknown {
  if (typeof given === "string") {
    issues.push({ path, message: "is only a name" });
    return { id: given, name: given, description: "", tags: [] };
  }
  if (!isObject(given)) return given;
  const skill = repairRequirements(withNames(given, ["securityRequirements"]), path, issues);
  if (typeof skill.id === "string" && skill.id) return skill;
  issues.push({ path: `${path}/id`, message: "is missing or not a string, so one was made for it" });
  return {
    ...skill,
    id: String(
      typeof skill.id === "number" ? skill.id : (typeof skill.name === "string" && skill.name) || path.slice(1),
    ),
  };
}
