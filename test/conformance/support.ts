import { checkAgent } from "../../src/testing/index.js";
import { FOREVER, startMock } from "../testing/support.js";
import { type Fault, faultyProxy } from "./faulty-proxy.js";

export const TEXTS = { slowText: "slow", questionText: "ask" };

/** An agent that gives every check something to judge. */
export function* script({ text }, slowStep = FOREVER) {
  if (text === "ask") return { ask: "Which?" };
  yield { progress: "Working" };
  // The pause gives each task a later timestamp than the one before.
  yield text === "slow" ? slowStep : { delayMs: 2 };
  yield* ["Hel", "lo"];
}

const idsOf = (checks) => [...new Set(checks.map(({ id }) => id))];

/** The checks that found a fault, be it a failure or a warning. */
export const charged = ({ checks }) => idsOf(checks.filter(({ faults }) => faults.length > 0));
export const withStatus = ({ checks }, wanted) => idsOf(checks.filter(({ status }) => status === wanted));
export const faultsOf = ({ checks }) =>
  checks.flatMap(({ id, faults }) => faults.map((fault) => `${id}: ${fault}`)).join("\n");

export const EXTENSION = "https://example.com/extension/v1";
export const REST = { check: { binding: "HTTP+JSON" } };
export const BARE = {
  card: { capabilities: { streaming: false, pushNotifications: false, extendedAgentCard: false } },
};
export const INTERNAL = { error: { code: -32603, message: "Broken" } };

export const on =
  (methods, hook) =>
  (subject, call = subject) =>
    [methods].flat().includes(call.method) ? hook(subject, call) : undefined;
export const SENDS = ["SendMessage", "SendStreamingMessage"];
/** Checks a mock agent that follows every recommendation but for the fault. */
export async function checkWith(fault: Fault, differences = {}) {
  const { isStrict, card, ...options } = differences.mock ?? {};
  const capabilities = { extensions: [{ uri: EXTENSION, required: true }], ...card?.capabilities };
  const mock = await startMock(differences.script ?? script, {
    token: "secret",
    card: { defaultInputModes: ["text/plain"], capabilities },
    ...options,
  });
  const request = (call) => {
    // The mock refuses unknown fields on purpose.
    if (!isStrict) delete call.params.fieldOfALaterVersion;
    return fault.request?.(call);
  };
  const url = await faultyProxy(mock.url, { ...fault, request });
  return checkAgent(url, {
    ...TEXTS,
    auth: "secret",
    extensions: [EXTENSION],
    binding: "JSONRPC",
    ...differences.check,
  });
}
