import type { AgentCard } from "../../../generated/types.js";
import type { Offer } from "../../card/interfaces.js";
import { connect } from "../../connect/connect.js";
import type { ConnectOptions } from "../../connect/options.js";
import { A2AError, type ErrorCode } from "../../core/errors.js";
import { VERSION_HEADER } from "../../core/headers.js";
import { isObject } from "../../core/json.js";
import { isTerminal } from "../../core/states.js";
import { aroundOpening } from "../../core/transport.js";
import { watchReplies } from "../debug.js";
import { CHECKS, type Probe, Skip } from "./checks.js";
import { asSent, dressFaults, schemaFaults } from "./strict.js";

export interface Outcome {
  name: string;
  /** None means that it passed, or was skipped. */
  faults: string[];
  skipped?: string | undefined;
}

export interface Plan {
  card: AgentCard;
  options: ConnectOptions;
  text: string;
  timeoutMs: number;
}

/** These would fail every check alike, and say nothing of how the agent conforms. */
const BARRIERS: ErrorCode[] = [
  "UNREACHABLE",
  "UNAUTHENTICATED",
  "NOT_ALLOWED",
  "EXTENSION_SUPPORT_REQUIRED",
  "TIMEOUT",
];
const CLEAN_UP_MS = 5000;

/** Runs every check on one interface. It throws if the first call cannot get through. */
export async function* probeInterface(offer: Offer, { card, options, text, timeoutMs }: Plan): AsyncGenerator<Outcome> {
  const faults = new Set<string>();
  const started = new Set<string>();
  let version: string | undefined;
  const inspect = watchReplies((payload, { method }) => {
    const { response } = method;
    // Replies in 0.3 arrive translated, but for the card.
    if (response && (agent.version === "1.0" || response !== "AgentCard"))
      for (const fault of schemaFaults(response, asSent(response, payload, agent.binding))) faults.add(fault);
    if (!method.read && isObject(payload) && isObject(payload.task) && typeof payload.task.id === "string")
      started.add(payload.task.id);
  });
  const setVersion = aroundOpening((call, attempt) =>
    attempt(version ? { ...call, headers: { ...call.headers, [VERSION_HEADER]: version } } : call),
  );
  // The client refuses a call that the card rules out, but here the agent's own refusal is wanted.
  const capabilities = { ...card.capabilities, streaming: true, pushNotifications: true, extendedAgentCard: true };
  // Given to connect, a credential would have it replace this card with the extended one.
  const { auth, signal, interceptors = [] } = options;
  const agent = await connect(
    { ...card, capabilities, supportedInterfaces: [offer] },
    { ...options, auth: undefined, interceptors: [inspect, setVersion, ...interceptors] },
  );
  let isThrough = false;

  const probe: Probe = {
    agent,
    card,
    text,
    options: { auth, signal, timeoutMs },
    expect(isTrue, fault) {
      if (!isTrue) faults.add(fault);
    },
    async expectError(code, call) {
      const error = await call.then(
        () => undefined,
        (reason: unknown) => (reason instanceof A2AError ? reason : Promise.reject(reason)),
      );
      if (error && !isThrough && BARRIERS.includes(error.code)) throw error;
      if (error?.code !== code)
        faults.add(error ? `Expected ${code}. ${error.message}` : `Expected ${code}, but the call succeeded.`);
      else if (agent.version === "1.0") for (const fault of dressFaults(error, code, agent.binding)) faults.add(fault);
    },
    async asVersion(other, call) {
      version = other;
      return call().finally(() => (version = undefined));
    },
  };

  try {
    for (const [name, check] of Object.entries(CHECKS)) {
      let skipped: string | undefined;
      try {
        await check(probe);
      } catch (error) {
        if (error instanceof Skip) skipped = error.message;
        else if (!(error instanceof A2AError) || !isThrough) throw error;
        // An unreadable reply has already been described in full.
        else if (error.code !== "INVALID_RESPONSE" || faults.size === 0) faults.add(error.message);
      }
      isThrough = true;
      yield { name, faults: [...faults], skipped };
      faults.clear();
    }
  } finally {
    const briefly = { auth, timeoutMs: CLEAN_UP_MS };
    for (const id of started) {
      const task = await agent.getTask({ id, historyLength: 0 }, briefly).catch(() => undefined);
      if (!isTerminal(task?.status.state)) await agent.cancelTask({ id }, briefly).catch(() => undefined);
    }
    await agent.close();
  }
}
