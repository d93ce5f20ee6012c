import type { LoadedSchema } from "../../../codegen/load.js";
import { protocol } from "../../../generated/protocol.js";
import type { Version } from "../../card/interfaces.js";
import { quote } from "../../core/errors.js";
import { suggest } from "../../core/suggest.js";
import { VALIDATORS, type Validators } from "../../validate/validate.js";
import { Validator } from "../../validate/validator.js";
import type { Arguments } from "../arguments.js";
import { asFailure, usageError } from "../failure.js";
import { type RpcSettings, rpcMethods } from "./envelope.js";

export interface Settings extends RpcSettings {
  /** With `--schema`, that revision takes the place of 1.0. */
  validators: Validators;
  /** The number of the revision that stands in 1.0's place, for reports. */
  revision: string;
  /** The type that the user named, which outranks any other. */
  type: string | undefined;
  /** The only version that has that type, if both do not. */
  typeVersion: Version | undefined;
  strict: boolean;
  skippedRules: ReadonlySet<string>;
  /** How many of a file's errors are listed, and how many of its warnings. */
  maxIssues: number;
}

const VERSIONS: readonly Version[] = ["1.0", "0.3"];

export async function readSettings(args: Arguments): Promise<Settings> {
  const [type, schemaPath] = [args.flag("type"), args.flag("schema")];
  const schema = schemaPath === undefined ? undefined : await readSchema(schemaPath);
  const validators = schema ? { ...VALIDATORS, "1.0": validatorFor(schema) } : VALIDATORS;
  const version = VERSIONS.find((each) => each === args.flag("a2a-version"));
  const possible = (version ? [version] : VERSIONS).filter(
    (each) => type === undefined || validators[each].typeNames.includes(type),
  );
  if (possible.length === 0) throw usageError(validators[version ?? "1.0"].unknownType(type).message);
  const skippedRules = new Set(await Promise.all(args.all("skip-rule").map(knownRule)));
  // That rule would object to the revision's own number.
  if (schema && schema.version !== protocol.version) skippedRules.add("version-unknown");
  return {
    validators,
    revision: (schema ?? protocol).version,
    methods: rpcMethods((schema ?? protocol).methods),
    type,
    version,
    typeVersion: possible.length === 1 ? possible[0] : undefined,
    allowUnknown: args.isOn("allow-unknown"),
    strict: args.isOn("strict"),
    skippedRules,
    maxIssues: args.count("max-issues") ?? 0,
  };
}

async function readSchema(path: string): Promise<LoadedSchema> {
  const { loadSchema } = await import("../../../codegen/load.js");
  try {
    return loadSchema(path);
  } catch (error) {
    throw usageError(asFailure(error).message);
  }
}

/** A schema file has no compiled guards, so none vouches for a payload, and each is examined in full. */
function validatorFor(schema: LoadedSchema): Validator {
  return new Validator(schema, Object.fromEntries(schema.typeNames.map((name) => [name, () => false])));
}

async function knownRule(name: string): Promise<string> {
  const { ruleGroups } = await import("../../validate/rules/groups.js");
  const names = Object.values(ruleGroups).flatMap((rules) => rules.map((rule) => rule.name));
  if (names.includes(name)) return name;
  const meant = suggest(name, names);
  throw usageError(`${quote(name)} is not a rule.${meant ? ` Did you mean "${meant}"?` : ""}`);
}
