import { FOREVER } from "../testing/support.js";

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
