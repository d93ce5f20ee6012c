import { existsSync } from "node:fs";
import { checkSchema, methodProblems } from "../check.js";
import { type Peer, requirePeers } from "../peers.js";
import { refuse } from "../problems.js";
import type { Schema } from "../schema.js";
import { withFacts } from "./facts.js";
import { mergeRevision } from "./merge.js";
import { readPublished } from "./published.js";
import { assertSameRevision, type Revision } from "./revision.js";
import { loadSource, type Source } from "./source.js";

export interface Sources {
  /** a2a.proto, a2a.json, both or neither; each is a path or a URL. */
  inputs: string[];
  /** The file of facts. The default is a2a.facts.json beside a local a2a.proto, if it is there. */
  facts?: string | undefined;
}

interface Options {
  /** Take the description of each new type and field from the proto's comments. */
  withComments?: boolean;
  /** What the caller will need next, so that one error names all that must be installed. */
  peers?: Peer[];
}

export interface Revised {
  schema: Schema;
  warnings: string[];
  /** False where a2a.json was given alone. */
  hasProto: boolean;
}

/** The schema at the revision that the sources describe. Whatever they do not say is carried over from `base`. */
export async function revise(
  base: Schema,
  { inputs, facts }: Sources,
  { withComments = false, peers = [] }: Options = {},
): Promise<Revised> {
  const sources = await Promise.all(inputs.map(loadSource));
  const [proto, json] = [only("proto", sources, false), only("JSON file", sources, true)];
  requirePeers(proto ? [...peers, "protobufjs"] : peers);
  const revision = await readRevision(proto, json, base["x-service"], withComments);
  const warnings = [...(revision?.warnings ?? [])];
  let schema = revision ? withoutUnspoken(base, mergeRevision(base, revision), revision, warnings) : base;

  const beside = proto?.path?.replace(/(\.proto)?$/, ".facts.json");
  const factsAt = facts ?? (beside && existsSync(beside) ? beside : undefined);
  if (factsAt !== undefined) schema = (await loadSource(factsAt)).read((text) => withFacts(schema, text));
  checkSchema(schema);
  return { schema, warnings, hasProto: proto !== undefined || json === undefined };
}

function only(kind: string, sources: Source[], isJson: boolean): Source | undefined {
  const [first, second] = sources.filter((source) => source.isJson === isJson);
  if (first && second) throw new Error(`Give one ${kind}, not both ${first.name} and ${second.name}.`);
  return first;
}

async function readRevision(
  proto: Source | undefined,
  json: Source | undefined,
  service: string,
  withComments: boolean,
): Promise<Revision | undefined> {
  if (!proto) return json?.read((text) => readPublished(text, { isAlone: true }));
  const { readProto } = await import("./proto.js");
  const revision = proto.read((text) => readProto(text, service, withComments));
  if (json)
    assertSameRevision(
      json.read((text) => readPublished(text, { isAlone: false })),
      revision,
    );
  return revision;
}

/** Leaves out each new method that the client cannot speak. One that it speaks today must stay speakable. */
function withoutUnspoken(base: Schema, schema: Schema, { service }: Revision, warnings: string[]): Schema {
  const lost: string[] = [];
  const spoken = Object.entries(schema["x-methods"]).filter(([name, facts]) => {
    const [problem] = [...(service?.problems[name] ?? []), ...methodProblems(schema, name, facts)];
    if (problem === undefined) return true;
    if (Object.hasOwn(base["x-methods"], name)) lost.push(`${name} ${problem}`);
    else warnings.push(`Skipped the method ${name}, since it ${problem}.`);
    return false;
  });
  refuse("The client needs these methods, and could not speak them", lost);
  return { ...schema, "x-methods": Object.fromEntries(spoken) };
}
