import { allFields, type Schema } from "../schema.js";
import { compareSchemas } from "./changes.js";

interface ReportOptions {
  hasProto: boolean;
  /** The schema is this repository's, whose descriptions are our own. */
  wantsDescriptions?: boolean;
}

/** What changed, then what is left for a person to supply. */
export function report(before: Schema, after: Schema, { hasProto, wantsDescriptions }: ReportOptions): string {
  const changes = compareSchemas(before, after);
  const breaking = changes.filter((change) => change.breaking).length;
  const lines = changes.map((change) => `${change.breaking ? "BREAKING" : "        "} ${change.text}`);
  return [
    section(`${changes.length} ${changes.length === 1 ? "change" : "changes"}, ${breaking} breaking:`, lines) ||
      "No changes.",
    !hasProto &&
      "No proto was given, so methods, routes, required fields, oneofs and numbers stay as the schema had them.",
    section("Not learnt without the proto (gRPC cannot carry these until an import with it):", unnumbered(after)),
    wantsDescriptions && section("No description yet; write one in schema/a2a-schema.json:", undescribed(after)),
    section(
      "A proto does not say the following. To change any of it, use a2a.facts.json:",
      changes.length > 0 ? questions(before, after) : [],
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(heading: string, lines: string[]): string {
  return lines.length === 0 ? "" : [heading, ...lines].join("\n  ");
}

function unnumbered(schema: Schema): string[] {
  const fields = allFields(schema).filter(([, field]) => field["x-number"] === undefined);
  return [
    ...fields.map(([name]) => `${name}: its number, and whether it is required or in a oneof (taken as neither)`),
    ...Object.entries(schema.$defs).flatMap(([name, shape]) =>
      (shape.enum ?? [])
        .filter((value) => shape["x-numbers"]?.[value] === undefined)
        .map((value) => `${name}.${value}: its number`),
    ),
  ];
}

function undescribed(schema: Schema): string[] {
  return [...Object.entries(schema["x-methods"]), ...Object.entries(schema.$defs), ...allFields(schema)]
    .filter(([, item]) => !item.description)
    .map(([name]) => name);
}

function questions(before: Schema, after: Schema): string[] {
  const states = after.$defs.TaskState?.enum?.filter((state) => !before.$defs.TaskState?.enum?.includes(state)) ?? [];
  const settled = [after.$defs.TaskState?.["x-terminal"], after.$defs.TaskState?.["x-interrupted"]].flat();
  const version = after["x-protocol-version"];
  const methods = Object.keys(after["x-methods"]).filter((name) => !(name in before["x-methods"]));
  return [
    ...(version === before["x-protocol-version"] ? [`the version is still ${version} ("version")`] : []),
    ...states
      .filter((state) => !settled.includes(state))
      .map((state) => `${state} counts as still running ("terminalStates", "interruptedStates")`),
    ...methods
      .filter((name) => !after["x-methods"][name]?.capability)
      .map((name) => `${name} is tried on any agent ("capabilities")`),
  ];
}
