import { expect, test, vi } from "vitest";
import type { Result } from "../../src/index.js";
import {
  chunk,
  chunks,
  done,
  httpError,
  inVirtualTime,
  pause,
  reset,
  seeded,
  status,
  timedAgent,
  useVirtualTime,
  working,
} from "./timed-agent.js";

// To search further, or to see one seed again: SEEDS=1000-20000 or SEEDS=17, with VERBOSE=1 for all that happened.
const [FIRST, LAST = FIRST] = (process.env.SEEDS ?? "1-40").split("-").map(Number);

useVirtualTime();

function diceFor(seed) {
  const random = seeded(seed);
  const upTo = (most) => Math.floor(random() * (most + 1));
  return { upTo, pick: (...choices) => choices[upTo(choices.length - 1)], oneIn: (count) => upTo(count - 1) === 0 };
}

const sofar = (tokens) => tokens.map((_, index) => tokens.slice(0, index + 1).join(""));
const fresh = (texts, turn, more?) => texts.map((text, index) => status("WORKING", text, `m${turn}-${index}`, more));
const underOneId = (texts, turn) => texts.map((text) => status("WORKING", text, `m${turn}`));

/**
 * The ways to send an answer. Each gives its events, and its `text` where that is not the tokens joined.
 * `needs` lists the stores that keep enough of it, where not all do. `hasWords` is for tokens that an artifact repeats.
 * A shape's place in this list is part of its seeds, so add a new one at the end.
 */
const SHAPES = {
  chunks: (tokens, turn) => ({ events: chunks(tokens, `a${turn}`) }),
  "artifacts that take turns"(tokens, turn, { upTo, oneIn }) {
    const texts = new Map();
    const events = tokens.map((token) => {
      const id = `a${turn}-${upTo(2)}`;
      const event = chunk(id, texts.has(id) ? token : `${id}:${token}`, texts.has(id), { name: id });
      texts.set(id, (texts.get(id) ?? `${id}:`) + token);
      return event;
    });
    for (const id of texts.keys())
      events.findLast((each) => each.artifactUpdate.artifact.artifactId === id).artifactUpdate.lastChunk = oneIn(2);
    return { events, text: [...texts.values()].join("\n") };
  },
  "chunks among progress lines": (tokens, turn, { oneIn }) => ({
    events: chunks(tokens, `a${turn}`).flatMap((each, index) =>
      oneIn(3) ? [status("WORKING", `Step ${turn}.${index}.`), each] : [each],
    ),
  }),
  "an artifact for each token": (tokens, turn) => ({
    events: tokens.map((token, index) => chunk(`a${turn}-${index}`, token, false, { name: "answer" })),
  }),
  "the text so far in one artifact": (tokens, turn) => ({
    events: sofar(tokens).map((text) => chunk(`a${turn}`, text)),
  }),
  "an artifact that is rewritten under newer statuses"(tokens, turn) {
    const versions = tokens.map((token, index) => `Draft ${turn}.${index}: ${token}.`);
    const events = versions.flatMap((text) => [chunk(`a${turn}`, text), working]);
    return { events, text: versions.at(-1), versions };
  },
  "status tokens": (tokens, turn) => ({ events: fresh(tokens, turn), needs: ["previous", "firstOfId", "lastOfId"] }),
  "status tokens under one id": (tokens, turn) => ({ events: underOneId(tokens, turn), needs: ["previous"] }),
  "cumulative statuses": (tokens, turn) => ({
    events: fresh(sofar(tokens), turn),
    isCumulative: true,
    needs: ["previous", "firstOfId", "lastOfId"],
  }),
  "cumulative statuses under one id": (tokens, turn) => ({
    events: underOneId(sofar(tokens), turn),
    isCumulative: true,
    needs: ["previous", "lastOfId"],
  }),
  "status tokens, then the whole as an artifact": (tokens, turn, { pick }) => ({
    events: [...pick(fresh, underOneId)(tokens, turn), chunk(`a${turn}`, tokens.join(""), false, { lastChunk: true })],
    hasWords: true,
  }),
  "partial statuses, then the whole as a status": (tokens, turn) => ({
    events: [...fresh(tokens, turn, { metadata: { adk_partial: true } }), status("WORKING", tokens.join(""))],
    needs: ["previous", "firstOfId", "lastOfId"],
  }),
  "chunks that each turn adds to one artifact": (tokens, turn) => ({
    events: tokens.map((token, index) => chunk("a", token, turn + index > 0)),
  }),
  "chunks of an artifact that each turn writes again": (tokens) => ({ events: chunks(tokens) }),
  "chunks that are saved after the final status": (tokens) => ({ events: chunks(tokens), needs: [] }),
};

/** An agent and a caller. No delay of the agent's store reaches the two seconds that a run gives it. */
function worldFor(shape, seed) {
  const dice = diceFor(seed);
  const { upTo, pick, oneIn } = dice;
  const sometimes = (most) => pick(0, 0, most / 20, most);
  const [saveMs, lagMs, readMs, skewMs, deafMs] = [400, 1000, 200, 100, 200].map(sometimes);
  const [failsOneIn, cuts] = [pick(0, 0, 4), !oneIn(4)];
  const store = {
    version: pick("1.0", "0.3"),
    keeps: pick("previous", "previous", "firstOfId", "firstOfId", "lastOfId", "nothing"),
    // A part that has grown since the turn before cannot be told from one that was written again.
    joins: oneIn(3) && !shape.includes("each turn adds"),
    cutsCleanly: oneIn(3),
    staysOpen: oneIn(5),
    repeats: oneIn(4),
    givesHistoryUnasked: oneIn(2),
    savesInOrder: !shape.includes("saved after"),
  };
  const has = { stamps: !oneIn(4), subscriptions: !oneIn(5) };
  const how = {
    ...store,
    saveMs: (event) => upTo(saveMs) + (event.artifactUpdate && !store.savesInOrder ? 300 : 0),
    lagMs: () => (oneIn(2) ? upTo(lagMs) : 0),
    readMs: () => upTo(readMs),
    skewMs: has.stamps ? () => upTo(2 * skewMs) - skewMs : undefined,
    deafMs: has.subscriptions ? () => upTo(deafMs) : undefined,
    cutAfter: () => (cuts ? upTo(12) : Number.POSITIVE_INFINITY),
    onRead() {
      if (failsOneIn && oneIn(failsOneIn))
        throw pick(httpError(429), httpError(429, 1000), httpError(500), httpError(503), httpError(408), reset());
    },
  };
  const caller = {
    options: { streaming: pick(undefined, undefined, undefined, false), waitMs: pick(undefined, undefined, 700) },
    statusTokens: oneIn(2),
    hopsOneIn: pick(0, 0, 2, 6),
    repliesById: oneIn(3),
    readerMs: sometimes(800),
    cancelsAfter: oneIn(8) ? 1 + upTo(6) : undefined,
  };

  const count = store.savesInOrder ? pick(1, 1, 2, 3) : 1;
  const turns = Array.from({ length: count }, (_, turn) => {
    const lead = pick("", " ");
    const isNumbered = oneIn(2) || store.keeps !== "previous" || !store.savesInOrder;
    const tokens = Array.from({ length: 3 + upTo(7) }, (_, index) =>
      index === 0 ? `<${turn}>` : isNumbered ? `${lead}w${turn}.${index};` : `${lead}${pick("ha", "ha", "10", "🌍")}`,
    );
    const answer = { text: tokens.join(""), ...SHAPES[shape](tokens, turn, dice) };
    const question = turn + 1 < count ? `Question ${turn}?` : undefined;
    const gapMs = pick(0, 30, 300, 1500);
    const steps = [working, ...answer.events, question ? status("INPUT_REQUIRED", question) : done].flatMap(
      (event, index) => {
        // An old question that stands for longer than reconnectMs is rightly given again.
        const ms = oneIn(40) ? pick(4000, index === 0 ? 4000 : 70_000) : upTo(gapMs);
        return ms ? [ms, event] : [event];
      },
    );
    return { ...answer, tokens, question, steps };
  });
  // Progress lines of an agent that is said to send tokens are rightly given as text.
  caller.statusTokens &&= !shape.includes("progress");
  const facts = { ...store, ...has, saveMs, lagMs, readMs, skewMs, deafMs, failsOneIn, cuts, ...caller };
  return { dice, how, caller, turns, facts };
}

/** Plays the turns, and notes in `played` what each gave. */
async function converse(agent, { dice, caller, turns }, played) {
  const { options, statusTokens, hopsOneIn, repliesById, readerMs, cancelsAfter } = caller;
  const client = await agent.connect({ statusTokens });
  let result: Result | undefined;
  for (const { question } of turns) {
    const turn = { pieces: [], hops: [] };
    played.push(turn);
    let run =
      result && !repliesById
        ? result.streamReply("Go on", options)
        : client.stream("Go on", { ...options, taskId: result?.taskId });
    for (let updates = 0; ; ) {
      let hasHopped = false;
      for await (const { answerText } of run) {
        if (answerText) turn.pieces.push(answerText);
        agent.tell(`the reader gets "${answerText}"`);
        if (++updates > 1000) throw new Error("The updates never end.");
        if (!question && updates === cancelsAfter) await run.cancel().catch(() => {});
        if (readerMs) await pause(dice.upTo(readerMs));
        hasHopped = hopsOneIn > 0 && dice.oneIn(hopsOneIn);
        if (hasHopped) break;
      }
      result = await run.result();
      if (result.settled && !hasHopped) break;
      turn.hops.push(updates);
      agent.tell("the reader goes on from a checkpoint");
      // A run that starts anew every 700 ms could never outlast a doubt about the store.
      const waitMs = options.waitMs && 5000;
      run = client.resume(JSON.parse(JSON.stringify(run.checkpoint())), { ...options, waitMs });
    }
    turn.result = result;
    if (result.terminal) break;
  }
}

function faultInTurn(turn, { pieces, result }, { keeps }, heard) {
  const { text, question, tokens, versions, needs, hasWords, isCumulative } = turn;
  const streamed = pieces.join("");
  const isKept = !needs || needs.includes(keeps);
  if (result.state === "TASK_STATE_CANCELED") {
    // Only an answer that grows at its end, in a store that keeps it, has a start to compare with.
    const hasStart = isKept && !versions && !isCumulative && !text.includes("\n");
    return !hasStart || text.startsWith(streamed) ? undefined : "canceled stream";
  }
  if (question ? result.state !== "TASK_STATE_INPUT_REQUIRED" || result.text !== question : !result.ok) return "state";
  if (!question && result.text !== text) {
    // Tokens that were neither heard nor stored cannot be noticed.
    if (isKept) return "wrong text";
    const lacked = tokens.filter((token) => heard.includes(token) && !result.text.includes(token));
    if (lacked.length > 0) return "heard and dropped";
    return tokens.some((token) => result.text.split(token).length > 2) ? "doubled text" : undefined;
  }
  const ending = question ? `\n${question}` : "";
  if (versions) {
    const lines = streamed.slice(0, streamed.length - ending.length).split("\n");
    const inOrder = versions.filter((version) => lines.includes(version));
    return `${inOrder.join("\n")}${ending}` === streamed && lines.at(-1) === text ? undefined : "wrong stream";
  }
  // The one message that such a store shows cannot be told from the first token.
  const mayBeginLate = keeps === "lastOfId" && (hasWords || !isKept);
  if (mayBeginLate && streamed.endsWith(question ?? text)) return undefined;
  // Words before a question are given only if they were known to be tokens.
  if (streamed === text + ending || (needs && streamed === question)) return undefined;
  // A draft may stop short, where the store has lost the rest, but it has no hole.
  const mayStopShort = !isKept || hasWords || (isCumulative && keeps === "lastOfId");
  if (question && mayStopShort && streamed.endsWith(ending) && text.startsWith(streamed.split("\n")[0]))
    return !hasWords || streamed.endsWith(text + ending) ? undefined : "wrong stream";
  return "wrong stream";
}

async function faultIn(shape, number) {
  const seed = number * 100 + Object.keys(SHAPES).indexOf(shape);
  vi.clearAllTimers();
  Math.random = seeded(seed);
  const world = worldFor(shape, seed);
  const { turns, how, facts } = world;
  const agent = timedAgent(
    turns.map(({ steps }) => steps),
    how,
  );
  const played = [];
  const error = await inVirtualTime(converse(agent, world, played), 1_200_000).catch((thrown) => thrown);
  const heard = agent.log.story.join("\n");
  const { needs } = turns[0];
  const isLost =
    needs?.length > 0 && !needs.includes(how.keeps) && error?.code === "INVALID_RESPONSE" && error.taskId === "t1";
  // A follow-up is not sent if all the reads of its task fail for a while.
  const isUnsent = error?.safeToResend === true && facts.failsOneIn > 0;
  const { streams, timers } = agent.leftOver();
  const index = played.findIndex((turn, at) => turn.result && faultInTurn(turns[at], turn, how, heard));
  const fault =
    (index >= 0 && faultInTurn(turns[index], played[index], how, heard)) ||
    (error && !isLost && !isUnsent && `throws ${error.message.slice(0, 60)}`) ||
    (streams + timers > 0 && `leaves ${streams} streams and ${timers} timers`) ||
    (agent.log.messages !== played.length - Number(isUnsent) && "sends twice");
  if (!fault) return undefined;
  const at = index < 0 ? played.length - 1 : index;
  const { pieces, hops, result } = played[at];
  const set = Object.entries(facts).filter(([, value]) => value);
  const report = { seed: number, fault, turn: at, right: turns[at].text, text: result?.text, pieces, hops };
  return { ...report, ...Object.fromEntries(set), ...(process.env.VERBOSE && { story: agent.log.story }) };
}

test.each(Object.keys(SHAPES))(
  "an answer sent as %s is whole and comes once, or else the store has lost it and an error says so",
  async (shape) => {
    const faults = [];
    for (let seed = FIRST; seed <= LAST; seed++) {
      const fault = await faultIn(shape, seed);
      if (fault) faults.push(JSON.stringify(fault));
    }
    expect(faults.slice(0, 3)).toEqual([]);
  },
  30_000 + (LAST - FIRST) * 200,
);

test.each([
  ["status tokens", 1068],
  ["status tokens under one id", 461],
  ["status tokens, then the whole as an artifact", 1442],
  ["status tokens under one id", 1273],
  ["cumulative statuses", 182],
  ["cumulative statuses", 1851],
  ["partial statuses, then the whole as a status", 1941],
  ["cumulative statuses under one id", 166],
  ["chunks that are saved after the final status", 435],
])("%s, in the rare case of seed %i", async (shape, seed) => {
  expect(await faultIn(shape, seed)).toBeUndefined();
});
