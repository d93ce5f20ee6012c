import type { BinaryWriter } from "@bufbuild/protobuf/wire";
import { A2AError } from "../../core/errors.js";
import { isObject, type JsonObject } from "../../core/json.js";
import { FIRST, type Layout, SECOND, type Slot, TIME, VALUE, type Wire } from "./layout.js";
import { durationOf, type Time, timestampOf } from "./time.js";

/** Growing a new writer's buffer costs more than writing a small request, so one that stayed small is used again. */
let spare: BinaryWriter | undefined;
const SMALL_BYTES = 2 ** 16;

/** A request as protobuf. It has passed the schema, which is what the casts here rest on. */
export function encode(wire: Wire, layout: Layout, message: object): Uint8Array {
  const writer = spare ?? new wire.BinaryWriter();
  spare = undefined;
  new Encoder(writer, wire.getTextEncoding().checkUtf8).fields(layout, message as JsonObject);
  const bytes = writer.finish();
  // Early 2.x versions of the library leave bytes in a finished writer.
  if (bytes.length <= SMALL_BYTES && writer.finish().length === 0) spare = writer;
  return bytes;
}

class Encoder {
  #writer: BinaryWriter;
  #isWellFormed: (text: string) => boolean;

  constructor(writer: BinaryWriter, isWellFormed: (text: string) => boolean) {
    this.#writer = writer;
    this.#isWellFormed = isWellFormed;
  }

  fields({ byName }: Layout, message: JsonObject): void {
    for (const name in message) {
      const value = message[name];
      const slot = byName.get(name);
      if (!slot || value === undefined || value === slot.empty) continue;
      if (Number.isNaN(slot.tag)) throw unnumbered(name);
      if (slot.container === "list") this.#list(slot, value as unknown[]);
      else if (slot.container) this.#map(slot, value as JsonObject);
      else this.#field(slot.tag, slot, value);
    }
  }

  #list(slot: Slot, items: unknown[]): void {
    if (slot.packedTag === undefined) for (const item of items) this.#field(slot.tag, slot, item);
    else if (items.length > 0) {
      this.#writer.uint32(slot.packedTag).fork();
      for (const item of items) this.#single(slot, item);
      this.#writer.join();
    }
  }

  #map(slot: Slot, map: JsonObject): void {
    for (const [key, item] of Object.entries(map)) {
      if (item === undefined) continue;
      this.#writer.uint32(slot.tag).fork().uint32(FIRST);
      this.#text(key);
      this.#field(slot.valueTag, slot, item);
      this.#writer.join();
    }
  }

  #field(tag: number, slot: Slot, value: unknown): void {
    this.#writer.uint32(tag);
    this.#single(slot, value);
  }

  #single({ name, kind, layout, numbers }: Slot, value: unknown): unknown {
    const writer = this.#writer;
    switch (kind) {
      case "string":
        return this.#text(value as string);
      case "enum": {
        const number = numbers?.[value as string] ?? Number.NaN;
        if (Number.isNaN(number)) throw unnumbered(`The value ${value} of ${name}`);
        return writer.int32(number);
      }
      case "bytes":
        return writer.bytes(Buffer.from(value as string, "base64"));
      case "float":
        if (Number.isFinite(Math.fround(value as number))) return writer.float(value as number);
        throw new A2AError("INVALID_INPUT", `${name} is too large for a 32-bit float.`);
      case "Timestamp":
        return this.#time(timestampOf(value as string));
      case "Duration":
        return this.#time(durationOf(value as string));
      case "message":
      case "Struct":
      case "Value":
        writer.fork();
        if (layout) this.fields(layout, value as JsonObject);
        else if (kind === "Struct") this.#struct(written(value) as JsonObject);
        else this.#value(value);
        return writer.join();
      default:
        return writer[kind](value as never);
    }
  }

  #time([seconds, nanos]: Time): void {
    this.#writer.fork().uint32(TIME.seconds).int64(seconds).uint32(TIME.nanos).int32(nanos).join();
  }

  #struct(struct: JsonObject): void {
    for (const key of Object.keys(struct)) {
      if (struct[key] === undefined) continue;
      this.#writer.uint32(FIRST).fork().uint32(FIRST);
      this.#text(key);
      this.#writer.uint32(SECOND).fork();
      this.#value(struct[key]);
      this.#writer.join().join();
    }
  }

  #value(given: unknown): void {
    const writer = this.#writer;
    const value = written(given);
    if (typeof value === "string") {
      writer.uint32(VALUE.string);
      this.#text(value);
    } else if (typeof value === "number") writer.uint32(VALUE.number).double(value + 0);
    else if (typeof value === "boolean") writer.uint32(VALUE.bool).bool(value);
    else if (value == null) writer.uint32(VALUE.null).uint32(0);
    else if (Array.isArray(value)) {
      writer.uint32(VALUE.list).fork();
      for (const item of value) {
        writer.uint32(FIRST).fork();
        this.#value(item);
        writer.join();
      }
      writer.join();
    } else {
      writer.uint32(VALUE.struct).fork();
      this.#struct(value as JsonObject);
      writer.join();
    }
  }

  #text(text: string): void {
    // JSON can escape half a surrogate pair, but UTF-8 would put another character in its place.
    if (!this.#isWellFormed(text)) {
      throw new A2AError(
        "INVALID_INPUT",
        "The request holds text that is not well-formed Unicode, which gRPC cannot carry.",
      );
    }
    this.#writer.string(text);
  }
}

/** The value as the HTTP bindings would write it: a Date as its text, for one. */
function written(value: unknown): unknown {
  return isObject(value) && typeof value.toJSON === "function" ? value.toJSON() : value;
}

function unnumbered(subject: string): A2AError {
  return new A2AError("UNSUPPORTED_OPERATION", `${subject} has no number in the proto, so gRPC cannot carry it.`);
}
