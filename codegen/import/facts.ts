import { refuse } from "../problems.js";
import { isObject } from "../runtime/formats.js";
import { mapValues, type Schema } from "../schema.js";

/** What only the specification's text says of a revision. All but the version add to what the schema has. */
interface Facts {
  version?: string;
  errors?: Schema["x-errors"];
  terminalStates?: string[];
  interruptedStates?: string[];
  /** By method. */
  capabilities?: Record<string, string>;
}

type Check = (value: unknown, schema: Schema) => Iterable<string>;

const CHECKS: Record<keyof Facts, Check> = {
  version: (value) =>
    typeof value === "string" && /^[1-9]\d*\.\d+$/.test(value) ? [] : ['must be a string such as "1.1"'],
  errors: (value, schema) =>
    entryProblems(value, (code, forms, all) => errorProblem(code, forms, { ...schema["x-errors"], ...all })),
  terminalStates: stateProblems,
  interruptedStates: stateProblems,
  capabilities: (value, schema) =>
    entryProblems(value, (method, capability) => {
      if (!Object.hasOwn(schema["x-methods"], method)) return "is not a method";
      const field = schema.$defs.AgentCapabilities?.properties?.[String(capability)];
      return typeof capability === "string" && field?.type === "boolean"
        ? undefined
        : "must name a bool field of AgentCapabilities";
    }),
};

export function withFacts(schema: Schema, text: string): Schema {
  const { version, errors, terminalStates = [], interruptedStates = [], capabilities = {} } = readFacts(text, schema);
  const states = schema.$defs.TaskState;
  const terminal = [...new Set([...(states?.["x-terminal"] ?? []), ...terminalStates])];
  const interrupted = [...new Set([...(states?.["x-interrupted"] ?? []), ...interruptedStates])];
  refuse(
    "a state cannot be both terminal and interrupted",
    terminal.filter((state) => interrupted.includes(state)),
  );
  return {
    ...schema,
    "x-protocol-version": version ?? schema["x-protocol-version"],
    "x-methods": mapValues(schema["x-methods"], (facts, name) =>
      Object.hasOwn(capabilities, name) ? { ...facts, capability: capabilities[name] } : facts,
    ),
    "x-errors": {
      ...schema["x-errors"],
      ...mapValues(errors ?? {}, ({ jsonRpc, grpc, http }) => ({ jsonRpc, grpc, http })),
    },
    $defs: { ...schema.$defs, TaskState: { ...states, "x-terminal": terminal, "x-interrupted": interrupted } },
  };
}

function readFacts(text: string, schema: Schema): Facts {
  const facts: unknown = JSON.parse(text);
  if (!isObject(facts) || Array.isArray(facts)) throw new Error("the facts must be a JSON object");
  const checks = new Map(Object.entries(CHECKS));
  const problems = Object.entries(facts).flatMap(([key, value]) =>
    [...(checks.get(key)?.(value, schema) ?? [`is not one of ${[...checks.keys()].join(", ")}`])].map(
      (problem) => `${key} ${problem}`,
    ),
  );
  refuse("these facts cannot be used", problems);
  return facts;
}

function entryProblems(
  table: unknown,
  problemOf: (key: string, value: unknown, table: Record<string, unknown>) => string | undefined,
): string[] {
  if (!isObject(table) || Array.isArray(table)) return ["must be an object"];
  return Object.entries(table).flatMap(([key, value]) => {
    const problem = problemOf(key, value, table);
    return problem === undefined ? [] : `has ${key}, which ${problem}`;
  });
}

function errorProblem(code: string, forms: unknown, all: Record<string, unknown>): string | undefined {
  if (!/^[A-Z][A-Z\d_]*$/.test(code)) return "must be a name such as TASK_NOT_FOUND";
  const { jsonRpc, grpc, http } = isObject(forms) ? forms : ({} as Record<string, unknown>);
  if (!Number.isInteger(jsonRpc) || !Number.isInteger(http) || typeof grpc !== "string" || !/^[A-Z_]+$/.test(grpc))
    return 'must be like { "jsonRpc": -32010, "grpc": "ABORTED", "http": 409 }';
  const twin = Object.entries(all).find(
    ([other, each]) => other !== code && isObject(each) && each.jsonRpc === jsonRpc,
  );
  return twin && `has the same jsonRpc number as ${twin[0]}`;
}

function stateProblems(states: unknown, schema: Schema): string[] {
  if (!Array.isArray(states)) return ["must be a list"];
  const unknown = states.filter((state) => !schema.$defs.TaskState?.enum?.includes(state));
  return unknown.map((state) => `has ${JSON.stringify(state)}, which is not a TaskState`);
}
