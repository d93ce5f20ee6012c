import { protocol } from "../../../generated/protocol.js";
import { fetchCard } from "../../connect/access.js";
import { A2AError, isDenial } from "../../core/errors.js";
import { DEFAULT_LIMITS } from "../../core/limits.js";
import { callerUrl } from "../../core/origins.js";
import { oncePerMistake } from "../../validate/check-payload.js";
import { servedCardRules } from "../../validate/rules/exchange.js";
import { applyRules } from "../../validate/rules/rule.js";
import { proxyDispatcher } from "../proxy.js";
import { Checker } from "./checker.js";
import { mistake, type Report } from "./finding.js";
import type { Settings } from "./settings.js";
import type { Tally } from "./tally.js";

const NEEDS_CREDENTIAL = 'the card needs a credential. Check it with "typed-a2a card get --validate", which takes one.';

/** Finds an agent's card as `connect` does, and checks it as it was served. */
export async function checkLiveCard(address: string, settings: Settings, tally: Tally, report: Report): Promise<void> {
  const dispatcher = await proxyDispatcher({ rejectUnauthorized: true, timeout: DEFAULT_LIMITS.connectMs });
  const version = settings.version === "0.3" ? settings.version : settings.revision;
  try {
    const target = callerUrl("The address", address);
    // The user typed the scheme, and no credential is sent.
    const options = { dispatcher, allowInsecure: target.protocol === "http:" };
    const { document, url } = await fetchCard(target, options, { ...protocol, version });
    const checker = new Checker({ ...settings, type: "AgentCard", typeVersion: settings.version }, tally);
    checker.check(document, oncePerMistake(report));
    applyRules(servedCardRules, { url, card: document }, report);
  } catch (error) {
    if (!(error instanceof A2AError)) throw error;
    const needsCredential = isDenial(error) || /^[^/]+\/\/[^/]*@/.test(address);
    report({ ...mistake("", needsCredential ? NEEDS_CREDENTIAL : error.message), misuse: true });
  } finally {
    await dispatcher?.close();
  }
}
