/** One field of a message. */
export interface Field {
  /** A message, a union, an enum, Struct, Value, Timestamp, Duration, or a protobuf scalar such as string or sint64. */
  readonly type: string;
  /** NaN where no proto gives one; likewise for an enum value. */
  readonly number: number;
  /** A map's keys are strings. */
  readonly container?: "list" | "map" | undefined;
  /**
   * Left out for a field whose empty value is the same as its absence. `"oneof"` marks the members of the oneof that
   * must be set, of which a message has at most one. The members of any other oneof are `"optional"`.
   */
  readonly presence?: "required" | "optional" | "oneof" | undefined;
  /** The name of its oneof. Fields with the same name here exclude each other. */
  readonly oneof?: string | undefined;
  /** A string or a list that must hold something. */
  readonly nonEmpty?: true | undefined;
  /** For an integer that is a number in JSON. */
  readonly range?: readonly [minimum: number, maximum: number] | undefined;
  /** The one value of a tag, such as protocol 0.3's `kind`. */
  readonly constant?: string | undefined;
}

/** A value that is any one of several messages. */
export interface Union {
  /** The field whose constant tells the members apart, where they have one. */
  readonly tag?: string;
  readonly members: readonly string[];
}

/** By JSON name. */
export type Fields = Readonly<Record<string, Field>>;

/** A schema as data, for code that walks a payload: normalising, explaining and protobuf. */
export interface Model {
  readonly messages: Readonly<Record<string, Fields>>;
  /** The number of each value. */
  readonly enums: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Only protocol 0.3 has these. */
  readonly unions?: Readonly<Record<string, Union>>;
  /** Lists and maps that have a name of their own, which only protocol 0.3 has. */
  readonly collections?: Readonly<Record<string, Pick<Field, "type" | "container">>>;
  /** By type. With them, what is clean already is not read again. */
  readonly guards?: Readonly<Record<string, Guard>>;
}

/** True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly. */
export type Guard = (value: unknown) => boolean;

/** One of the protocol's methods. */
export interface Method {
  /** The name on JSON-RPC and gRPC. */
  readonly name: string;
  /** The name on the client. */
  readonly key: string;
  /** The name of the request's type. */
  readonly request: string;
  /** Left out where the method answers with nothing. */
  readonly response?: string;
  readonly stream: boolean;
  /** It changes nothing, so it is safe to repeat. */
  readonly read: boolean;
  /** HTTP+JSON verbs, in the order to try them. */
  readonly verbs: readonly [string, ...string[]];
  /** The HTTP+JSON route, below the tenant. */
  readonly path: string;
  /** The field of the card's `capabilities` that must be true. */
  readonly capability?: string;
  /** The name on JSON-RPC in protocol 0.3, where it has one. */
  readonly v03?: string;
  readonly isRequest: Guard;
  readonly isResponse?: Guard;
}

/** How an error appears on each binding. */
export interface ErrorForms {
  readonly jsonRpc: number;
  readonly grpc: string;
  readonly http: number;
}

/** All that a client knows of one revision of the protocol. A module written by `typed-a2a generate` exports one. */
export interface Protocol<R extends Revision = Revision> extends Model {
  /** Never set. It lets a function that takes a protocol infer the revision's types. */
  readonly types?: R;
  /** The value of the A2A-Version header. */
  readonly version: string;
  readonly grpcService: string;
  /** Where a card is published, newest name first. */
  readonly cardPaths: readonly string[];
  /** By name. A revision may add methods, and may drop any that the conversation does not use. */
  readonly methods: Readonly<Record<string, Method>>;
  /** By the code that an `A2AError` gets. */
  readonly errors: Readonly<Record<string, ErrorForms>>;
  readonly terminalStates: readonly string[];
  /** States in which a task waits for the caller. */
  readonly interruptedStates: readonly string[];
  readonly guards: Readonly<Record<string, Guard>>;
}

/**
 * The types of one revision, by name. The generated `Types` of every revision fits it, and the packaged `Types` is the
 * default wherever it is a type parameter. It says no more of each than every revision keeps.
 */
export interface Revision {
  AgentCard: object;
  Artifact: object;
  Message: object;
  Part: object;
  SendMessageConfiguration: object;
  SendMessageRequest: object;
  StreamResponse: object;
  Task: object;
  TaskState: string;
}
