/** Exports that stay only until their importers use `protocol` and src/core/protocol.ts. */
export function withEarlierExports<Sources extends Record<string, string>>(sources: Sources): Sources {
  return {
    ...sources,
    "model.ts": `${sources["model.ts"]}
export interface Field {
  readonly type: string;
  readonly number: number;
  readonly container?: "list" | "map";
  readonly presence?: "required" | "optional" | "oneof";
  readonly oneof?: string;
  readonly nonEmpty?: true;
  readonly range?: readonly [minimum: number, maximum: number];
}
export type Fields = Readonly<Record<string, Field>>;
export const messages: Readonly<Record<string, Fields>> = model.messages;
export const enums: Readonly<Record<string, Readonly<Record<string, number>>>> = model.enums;
`,
    "protocol.ts": `${sources["protocol.ts"]}
export const PROTOCOL_VERSION = protocol.version;
export const GRPC_SERVICE = protocol.grpcService;
export const CARD_PATHS = protocol.cardPaths;
export const TERMINAL_STATES = protocol.terminalStates;
export const INTERRUPTED_STATES = protocol.interruptedStates;
`,
    "methods.ts": `${sources["methods.ts"]?.replace("const methods", "const methods: Readonly<Record<MethodName, Method>>")}
export interface Method {
  readonly name: MethodName;
  readonly key: keyof Methods<never>;
  readonly request: types.TypeName;
  readonly response?: types.TypeName;
  readonly stream: boolean;
  readonly read: boolean;
  readonly verbs: readonly [string, ...string[]];
  readonly path: string;
  readonly capability?: keyof types.AgentCapabilities;
  readonly v03?: string;
  readonly isRequest: (value: unknown) => boolean;
  readonly isResponse?: (value: unknown) => boolean;
}
`,
  };
}
