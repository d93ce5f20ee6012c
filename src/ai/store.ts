import { backoffMs, sleep } from "../core/abort.js";
import type { Checkpoint } from "../task/checkpoint.js";
import type { Ending, Piece } from "./message-writer.js";

/**
 * Where chats are kept, such as a `Map`, a Keyv or a Redis client. Either method may give a promise. Once a `set` has
 * finished, a `get` on any instance must see it.
 */
export interface ChatStore {
  get(key: string): unknown;
  set(key: string, json: string): unknown;
}

/** A chat's newest message and the agent's work on it. Later releases must go on reading this format. */
export interface Turn {
  version: 1;
  id: string;
  /** Counts the chat's turns, so that an older one never overwrites a newer. */
  number: number;
  /** The user's message: the page's id for it, and a digest by which a second copy is recognised. */
  asked: { id?: string | undefined; digest?: string | undefined };
  /** The page's id for the assistant's message. The turn after an approval continues the same message. */
  messageId: string;
  /** When the instance that sent the message last showed that it is still reading the answer. */
  aliveAt: number;
  /** The agent has begun to answer. */
  isTaken: boolean;
  taskId?: string | undefined;
  contextId?: string | undefined;
  /** Where another instance can join the run, and the message's content up to there. */
  start?: { checkpoint: Checkpoint; pieces: Piece[] } | undefined;
  ending?: Ending | undefined;
}

type Claim = { id: string; number: number };

/** How long the winner of a claim has to save its turn. */
const CLAIM_MS = 3000;
export const HEARTBEAT_MS = 5000;
/** An instance that has been silent for this long is taken to be gone. It allows for clocks that differ by seconds. */
export const SILENCE_MS = 4 * HEARTBEAT_MS;
const MEMORY_CHARACTERS = 32 * 2 ** 20;

export function isRecent(time: number): boolean {
  return Date.now() - time < SILENCE_MS;
}

/** The stores of turns and of answers. In memory they are two, so that large answers cannot push conversations out. */
export function storesIn(store: ChatStore | undefined): Stores {
  return { turns: store ?? memoryStore(), answers: store ?? memoryStore() };
}

export type Stores = { turns: ChatStore; answers: ChatStore };

/** Forgets what was written longest ago. */
function memoryStore(): ChatStore {
  const entries = new Map<string, string>();
  let size = 0;
  function remove(key: string): void {
    const json = entries.get(key);
    if (json !== undefined) size -= key.length + json.length;
    entries.delete(key);
  }
  return {
    get: (key) => entries.get(key),
    set(key, json): void {
      remove(key);
      entries.set(key, json);
      size += key.length + json.length;
      for (const oldest of entries.keys()) {
        if (size <= MEMORY_CHARACTERS) break;
        remove(oldest);
      }
    },
  };
}

/** What the store holds of one chat. */
export class SavedChat {
  #stores: Stores;
  #key: string;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(stores: Stores, key: string) {
    this.#stores = stores;
    this.#key = `typed-a2a:chat:${key}`;
  }

  turn(): Promise<Turn | undefined> {
    return this.#get("turn");
  }

  /** Saves the turn, unless the chat has moved past it. Saves from one instance arrive in order. */
  save(turn: Turn, answer?: Piece[]): Promise<void> {
    return this.#inOrder(async () => {
      const stored = await this.turn();
      if (stored && (stored.id === turn.id ? stored.ending && !turn.ending : stored.number >= turn.number)) return;
      if (answer) await this.#set("answer", { turnId: turn.id, pieces: answer });
      await this.#set("turn", turn);
    });
  }

  /** The content of a turn that has ended, if the store still has it. */
  async answer({ id }: Turn): Promise<Piece[] | undefined> {
    const saved = await this.#get<{ turnId: string; pieces: Piece[] }>("answer");
    return saved?.turnId === id ? saved.pieces : undefined;
  }

  /**
   * Of the turns that begin at the same moment with the same number, on any instances, one gets true. The store has
   * no compare-and-set, so each attempt is the "splitter" of Lamport's fast mutual exclusion, which lets at most one
   * through. If that leaves no winner, or the winner dies, the claim is passed over after a wait.
   */
  async begin(turn: Turn): Promise<boolean> {
    let passedOver: string | undefined;
    for (let attempt = 0; ; attempt++) {
      const own: Claim = { id: `${turn.id}-${attempt}`, number: turn.number };
      await this.#set("claimant", own);
      const claim = await this.#get<Claim>("claim");
      if (!claim || claim.number < turn.number || claim.id === passedOver) {
        await this.#set("claim", own);
        const claimant = await this.#get<Claim>("claimant");
        // Keyv hides the failures of its database.
        if (!claimant)
          throw new Error("The chat's store did not keep what was written to it. Its database may be down.");
        if (claimant.id === own.id) break;
      }
      passedOver = (await this.#get<Claim>("claim"))?.id;
      const retryAt = Date.now() + CLAIM_MS;
      do {
        // The pause is jittered, so that two losers do not collide again.
        await sleep(backoffMs(0), undefined);
        if (((await this.turn())?.number ?? 0) >= turn.number) return false;
      } while (Date.now() < retryAt);
    }
    await this.#set("turn", turn);
    return true;
  }

  /** Puts the previous turn back in the place of one whose message did not reach the agent. */
  undo(turn: Turn, previous: Turn | undefined): Promise<void> {
    return this.#inOrder(async () => {
      if ((await this.turn())?.id !== turn.id) return;
      await this.#set("turn", previous ?? null);
      await this.#set("claim", null);
    });
  }

  #inOrder(action: () => Promise<void>): Promise<void> {
    const done = this.#saving.then(action, action);
    this.#saving = done;
    return done;
  }

  async #get<Value>(name: string): Promise<Value | undefined> {
    const stored = await this.#storeOf(name).get(`${this.#key}:${name}`);
    // Only `#set` writes these keys. Some stores, such as a jsonb column, give the JSON back parsed.
    return ((typeof stored === "string" ? JSON.parse(stored) : stored) ?? undefined) as Value | undefined;
  }

  async #set(name: string, value: object | null): Promise<void> {
    await this.#storeOf(name).set(`${this.#key}:${name}`, JSON.stringify(value));
  }

  #storeOf(name: string): ChatStore {
    return name === "answer" ? this.#stores.answers : this.#stores.turns;
  }
}
