import type { BinaryReader } from "@bufbuild/protobuf/wire";
import { setField } from "../../../generated/set-field.js";
import { A2AError } from "../../core/errors.js";
import type { JsonObject } from "../../core/json.js";
import { limitExceeded } from "../../core/limits.js";
import { wordsOf } from "../../core/words.js";
import { FIRST, type Layout, SECOND, type Slot, TIME, VALUE, type Wire } from "./layout.js";
import { durationText, type Time, timestampText } from "./time.js";

const LONGEST_KEPT_ID = 128;
const NO_LENGTH = Buffer.of(0);

/** A protobuf message in its JSON form. As on HTTP, it is not yet checked against the schema. */
export function decode(wire: Wire, layout: Layout, bytes: Buffer, depth: number): JsonObject {
  try {
    return new Decoder(wire, bytes, depth).fields(layout, bytes.length, 0);
  } catch (error) {
    if (error instanceof A2AError) throw error;
    const reason = wordsOf(error);
    throw new A2AError("INVALID_RESPONSE", `The agent sent a ${layout.type} that is not valid protobuf: ${reason}.`);
  }
}

/** `end` is where the enclosing message ends, and `level` is the nesting of its JSON form. */
class Decoder {
  #wire: Wire;
  #reader: BinaryReader;
  #bytes: Buffer;
  #depth: number;

  constructor(wire: Wire, bytes: Buffer, depth: number) {
    this.#wire = wire;
    this.#reader = new wire.BinaryReader(bytes);
    this.#bytes = bytes;
    this.#depth = depth;
  }

  fields({ byNumber }: Layout, end: number, level: number, earlier?: JsonObject): JsonObject {
    const message = earlier ?? {};
    let hasChosen = earlier !== undefined;
    // Looking for a property that is not there is slow, and a field with a new highest number cannot have come before.
    let highest = earlier ? 2 ** 29 : 0;
    while (this.#hasMore(end)) {
      const tag = this.#reader.uint32();
      const number = tag >>> 3;
      const slot = byNumber[number];
      if (!slot) {
        this.#skip(tag);
        continue;
      }
      const { name, container, rivals } = slot;
      if (tag !== slot.tag && tag !== slot.packedTag) throw new Error(`${name} has the wrong wire type`);
      const before = number > highest ? undefined : message[name];
      if (number > highest) highest = number;
      if (container === "list") {
        if (tag !== slot.tag) message[name] = this.#packed(slot, (before as unknown[] | undefined) ?? []);
        else if (before) (before as unknown[]).push(this.#single(slot, level + 2));
        else setField(message, name, [this.#single(slot, level + 2)]);
      } else if (container) {
        message[name] = before ?? {};
        this.#entry(message[name] as JsonObject, slot, level + 2);
      } else {
        if (rivals && hasChosen) for (const rival of rivals) delete message[rival];
        if (rivals) hasChosen = true;
        const value = this.#single(slot, level + 1, before);
        if (value !== slot.empty) setField(message, name, value);
        else if (before !== undefined) delete message[name];
      }
    }
    return message;
  }

  #packed(slot: Slot, list: unknown[]): unknown[] {
    for (const end = this.#end(); this.#hasMore(end); ) list.push(this.#single(slot, 0));
    return list;
  }

  /** A message that comes twice is merged into `earlier`, as protobuf has it. */
  #single(slot: Slot, level: number, earlier?: unknown): unknown {
    const { kind, layout, names } = slot;
    const reader = this.#reader;
    switch (kind) {
      case "message":
        this.#checkDepth(level);
        return layout && this.fields(layout, this.#end(), level, earlier as JsonObject | undefined);
      case "string":
        return slot.lastId === undefined ? this.#text() : this.#id(slot, slot.lastId);
      case "enum": {
        const number = reader.int32();
        return names?.get(number) ?? number;
      }
      case "Struct":
        return this.#struct(level, (earlier as JsonObject | undefined) ?? {});
      case "Value":
        return this.#value(level);
      case "Timestamp":
        return timestampText(this.#time());
      case "Duration":
        return durationText(this.#time());
      case "bytes":
        return this.#text("base64");
      case "float":
        return shortest(reader.float());
      default: {
        const value = reader[kind]();
        return typeof value === "bigint" ? String(value) : value;
      }
    }
  }

  /** The value of a map entry that leaves it out: a scalar's default, or a message of no length. */
  #omitted(slot: Slot, level: number): unknown {
    if (slot.zero !== undefined) return slot.zero;
    return new Decoder(this.#wire, NO_LENGTH, this.#depth).#single(slot, level);
  }

  /** One entry of a map; without a slot, of a Struct. */
  #entry(map: JsonObject, slot: Slot | undefined, level: number): void {
    const valueTag = slot ? slot.valueTag : SECOND;
    let key = "";
    let value: unknown;
    for (const end = this.#end(); this.#hasMore(end); ) {
      const tag = this.#reader.uint32();
      if (tag === FIRST) key = this.#text();
      else if (tag !== valueTag) this.#skip(tag);
      else value = slot ? this.#single(slot, level) : this.#value(level);
    }
    if (value === undefined) value = slot ? this.#omitted(slot, level) : null;
    // Assigning this key would set the prototype.
    if (key !== "__proto__") map[key] = value;
    else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
  }

  #struct(level: number, struct: JsonObject): JsonObject {
    this.#checkDepth(level);
    for (const end = this.#end(); this.#hasMore(end); ) {
      const tag = this.#reader.uint32();
      if (tag === FIRST) this.#entry(struct, undefined, level + 1);
      else this.#skip(tag);
    }
    return struct;
  }

  #list(level: number): unknown[] {
    this.#checkDepth(level);
    const list: unknown[] = [];
    for (const end = this.#end(); this.#hasMore(end); ) {
      const tag = this.#reader.uint32();
      if (tag === FIRST) list.push(this.#value(level + 1));
      else this.#skip(tag);
    }
    return list;
  }

  #value(level: number): unknown {
    let value: unknown = null;
    for (const end = this.#end(); this.#hasMore(end); ) {
      const tag = this.#reader.uint32();
      if (tag === VALUE.string) value = this.#text();
      else if (tag === VALUE.number) value = this.#reader.double();
      else if (tag === VALUE.bool) value = this.#reader.bool();
      else if (tag === VALUE.struct) value = this.#struct(level, {});
      else if (tag === VALUE.list) value = this.#list(level);
      else {
        this.#skip(tag);
        if (tag === VALUE.null) value = null;
      }
    }
    if (typeof value !== "number" || Number.isFinite(value)) return value;
    throw new Error(`its data holds ${value}, which JSON cannot`);
  }

  #time(): Time {
    const time: Time = [0, 0];
    for (const end = this.#end(); this.#hasMore(end); ) {
      const tag = this.#reader.uint32();
      if (tag === TIME.seconds) time[0] = Number(this.#reader.int64());
      else if (tag === TIME.nanos) time[1] = this.#reader.int32();
      else this.#skip(tag);
    }
    return time;
  }

  /** Each message and event of a task repeats its ids, and comparing one costs far less than making it again. */
  #id(slot: Slot, last: string): string {
    const end = this.#end();
    const start = this.#reader.pos;
    this.#reader.pos = end;
    let at = start;
    if (end - start === last.length) while (at < end && this.#bytes[at] === last.charCodeAt(at - start)) at++;
    if (at === end && end > start) return last;
    const id = this.#bytes.toString(undefined, start, end);
    // Only in ASCII is each character its own byte.
    if (id.length === end - start && id.length <= LONGEST_KEPT_ID) slot.lastId = id;
    return id;
  }

  #text(encoding?: "base64"): string {
    const end = this.#end();
    const start = this.#reader.pos;
    this.#reader.pos = end;
    return this.#bytes.toString(encoding, start, end);
  }

  /** Reads a length, and gives the position at which the value ends. */
  #end(): number {
    const end = this.#reader.uint32() + this.#reader.pos;
    if (end > this.#bytes.length) throw new Error("it ends early");
    return end;
  }

  #hasMore(end: number): boolean {
    if (this.#reader.pos > end) throw new Error("a field runs past its message");
    return this.#reader.pos < end;
  }

  #skip(tag: number): void {
    if (tag >>> 3 === 0) throw new Error("a field has the number 0");
    this.#reader.skip(tag & 7, tag >>> 3);
  }

  #checkDepth(level: number): void {
    if (level >= this.#depth) throw limitExceeded("The nesting of the agent's reply", "depth", this.#depth);
  }
}

/** A 32-bit float with the digits that its sender would write in JSON: 0.1, and not 0.10000000149011612. */
function shortest(float: number): number {
  for (let digits = 6; digits <= 9; digits++) {
    const rounded = Number(float.toPrecision(digits));
    if (Math.fround(rounded) === float) return rounded;
  }
  return float;
}
