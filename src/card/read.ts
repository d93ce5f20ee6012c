import type { AgentCard } from "../../generated/types.js";
import { A2AError, type Issue, quote } from "../core/errors.js";
import { isObject, type JsonObject, withNames, withoutUndefined } from "../core/json.js";
import type { Protocol } from "../core/protocol.js";
import { normalise } from "../payload/normalise.js";
import { splitCard } from "../v03/card.js";
import type { ReadCard } from "./interfaces.js";
import { listOffers } from "./repair-interfaces.js";
import { repairRequirements, repairSchemes } from "./repair-security.js";

/**
 * A well-typed 1.0 card from any document that is an Agent Card at all. It is refused only if it has no interface; any
 * other missing field gets its empty value.
 */
export function readCard(document: unknown, depth: number, protocol: Protocol): ReadCard {
  if (!isObject(document))
    throw new A2AError("INVALID_CARD", `An Agent Card is a JSON object, not ${quote(document)}.`);
  const issues: Issue[] = [];
  const { card, endpoints, extendedAgentCard } = splitCard(
    withNames(document, Object.keys(protocol.messages.AgentCard ?? {})),
  );
  const offers = listOffers(card, endpoints, protocol.version, issues);
  const { skills } = card;

  const reshaped = {
    ...repairRequirements(card, "", issues),
    supportedInterfaces: offers.map(({ versionInDoubt: _, mayBeTooOld: __, ...entry }) => entry),
    capabilities: { ...withoutUndefined({ extendedAgentCard }), ...repairCapabilities(card.capabilities, issues) },
    securitySchemes: repairSchemes(card.securitySchemes, protocol, issues),
    skills: Array.isArray(skills)
      ? skills.map((skill, index) => repairSkill(skill, `/skills/${index}`, issues))
      : skills,
  };
  const reading = normalise("AgentCard", withoutUndefined(reshaped), depth, protocol);
  // Every required field of a card has an empty value or was set above, so the reading is whole.
  return { card: reading.value as AgentCard, issues: [...issues, ...reading.issues, ...reading.filled], offers };
}

function repairCapabilities(given: unknown, issues: Issue[]): JsonObject {
  if (isObject(given)) return withNames(given, ["extendedAgentCard"]);
  issues.push({
    path: "/capabilities",
    message: given == null ? "is missing" : `expected an object, got ${quote(given)}`,
  });
  const listed = ["streaming", "pushNotifications"].filter((name) => Array.isArray(given) && given.includes(name));
  return Object.fromEntries(listed.map((name) => [name, true]));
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
