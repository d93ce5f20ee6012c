/** The bindings that the client speaks, by the names that a card gives them. src/bindings/table.ts opens each. */
export const BINDINGS = ["JSONRPC", "HTTP+JSON", "GRPC"] as const;

export type Binding = (typeof BINDINGS)[number];

export function isBinding(name: string): name is Binding {
  return BINDINGS.some((binding) => binding === name);
}
