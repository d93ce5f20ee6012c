/** The bindings that the client speaks, by the names that a card gives them. */
export const BINDINGS = ["JSONRPC", "HTTP+JSON", "GRPC"] as const;

export type Binding = (typeof BINDINGS)[number];
