import type { AgentCard } from "../../../generated/types.js";
import { withoutUndefined } from "../../core/json.js";
import type { Mock } from "./context.js";

export const PATHS = { JSONRPC: "/jsonrpc", "HTTP+JSON": "/rest" } as const;

const ANY_MODE = ["text/plain", "application/json", "*/*"];

/** The card for a caller who reaches the agent at `url`. */
export function cardAt(url: string, { options, protocol }: Pick<Mock, "options" | "protocol">): AgentCard {
  const { card: changes = {}, tenant, token } = options;
  const card: AgentCard = {
    name: "Mock agent",
    description: "Answers as its script says.",
    version: "1.0.0",
    supportedInterfaces: Object.entries(PATHS).map(([protocolBinding, path]) => ({
      url: url + path,
      protocolBinding,
      protocolVersion: protocol.version,
      ...(tenant && { tenant }),
    })),
    capabilities: { streaming: true, pushNotifications: true, extendedAgentCard: true },
    defaultInputModes: [...ANY_MODE],
    defaultOutputModes: [...ANY_MODE],
    skills: [{ id: "script", name: "Script", description: "Follows a script.", tags: ["test"] }],
    ...(token && {
      securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: "Bearer" } } },
      securityRequirements: [{ schemes: { bearer: { list: [] } } }],
    }),
  };
  if (typeof changes === "function") return changes(card);
  const given = withoutUndefined(changes);
  return { ...card, ...given, capabilities: { ...card.capabilities, ...changes.capabilities } };
}
