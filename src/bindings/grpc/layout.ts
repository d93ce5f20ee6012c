import type { Model } from "../../core/protocol.js";

/** The optional protobuf package. It is handed down, so that only one file imports it. */
export type Wire = typeof import("@bufbuild/protobuf/wire");

const VARINT = 0;
const FIXED64 = 1;
const DELIMITED = 2;
const FIXED32 = 5;

const tagOf = (number: number, wireType: number): number => number * 8 + wireType;

/** The fields of google.protobuf.Value, as tags. */
export const VALUE = { null: 8, number: 17, string: 26, bool: 32, struct: 42, list: 50 } as const;
/** The fields of a Timestamp and of a Duration, as tags. */
export const TIME = { seconds: 8, nanos: 16 } as const;
/** The entries of a Struct, the items of a ListValue, and the key of a map entry. */
export const FIRST = 10;
/** The value of a Struct's entry. */
export const SECOND = 18;

/** Each with the JSON form of its default value. The names are also those of the reader's and the writer's methods. */
const SCALARS = {
  string: [DELIMITED, ""],
  bytes: [DELIMITED, ""],
  bool: [VARINT, false],
  double: [FIXED64, 0],
  float: [FIXED32, 0],
  int32: [VARINT, 0],
  uint32: [VARINT, 0],
  sint32: [VARINT, 0],
  fixed32: [FIXED32, 0],
  sfixed32: [FIXED32, 0],
  int64: [VARINT, "0"],
  uint64: [VARINT, "0"],
  sint64: [VARINT, "0"],
  fixed64: [FIXED64, "0"],
  sfixed64: [FIXED64, "0"],
} as const;

type Scalar = keyof typeof SCALARS;
type Kind = Scalar | "enum" | "message" | "Struct" | "Value" | "Timestamp" | "Duration";

/** A field, with all that the codec needs of it worked out once. */
export interface Slot {
  name: string;
  kind: Kind;
  /** Of one value, or of one entry of a map. NaN for a field that has no number. */
  tag: number;
  /** For a list of numbers, booleans or enums: the tag under which it comes in one piece. */
  packedTag: number | undefined;
  /** For a map: the tag of an entry's value. */
  valueTag: number;
  container: "list" | "map" | undefined;
  /** For a member of a oneof: the other members. */
  rivals: string[] | undefined;
  /** The default of a scalar or an enum. */
  zero: unknown;
  /** The value that protobuf does not tell from absence, for a field that has one. */
  empty: unknown;
  layout: Layout | undefined;
  numbers: Readonly<Record<string, number>> | undefined;
  names: Map<number, string> | undefined;
  /** For a field that holds an id, the value that was last decoded. */
  lastId: string | undefined;
}

export interface Layout {
  type: string;
  byName: Map<string, Slot>;
  byNumber: (Slot | undefined)[];
}

const layoutsByModel = new WeakMap<Model, Map<string, Layout>>();

export function layoutOf(model: Model, type: string): Layout {
  const layouts = layoutsByModel.get(model) ?? new Map<string, Layout>();
  const known = layouts.get(type);
  if (known) return known;
  const layout: Layout = { type, byName: new Map(), byNumber: [] };
  // It is stored first, since a message may hold itself.
  layoutsByModel.set(model, layouts.set(type, layout));
  const fields = Object.entries(model.messages[type] ?? {});
  for (const [name, { type: of, number, container, presence, oneof }] of fields) {
    const numbers = model.enums[of];
    const names = numbers && new Map(Object.entries(numbers).map(([word, value]) => [value, word]));
    const isMessage = Object.hasOwn(model.messages, of);
    const [wireType, zero] = names ? [VARINT, names.get(0)] : (SCALARS[of as Scalar] ?? [DELIMITED, undefined]);
    const rivals = fields.filter(([other, field]) => other !== name && field.oneof === oneof).map(([other]) => other);
    const slot: Slot = {
      name,
      // The generator admits no other types.
      kind: numbers ? "enum" : isMessage ? "message" : (of as Kind),
      tag: tagOf(number, container === "map" ? DELIMITED : wireType),
      packedTag: container === "list" && wireType !== DELIMITED ? tagOf(number, DELIMITED) : undefined,
      valueTag: tagOf(2, wireType),
      container,
      rivals: oneof ? rivals : undefined,
      zero,
      empty: presence || container ? undefined : zero,
      layout: isMessage ? layoutOf(model, of) : undefined,
      numbers,
      names,
      lastId: name.endsWith("Id") ? "" : undefined,
    };
    layout.byName.set(name, slot);
    layout.byNumber[number] = slot;
  }
  return layout;
}
