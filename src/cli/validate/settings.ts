import type { Version } from "../../card/interfaces.js";
import { quote } from "../../core/errors.js";
import { suggest } from "../../core/suggest.js";
import { typeNamesOf, unknownType } from "../../validate/validate.js";
import { schemaVersion } from "../../validate/version.js";
import type { Arguments } from "../arguments.js";
import { usageError } from "../failure.js";

export interface Settings {
  /** The type that the user named, which outranks any other. */
  type: string | undefined;
  /** The only version that has that type, if both do not. */
  typeVersion: Version | undefined;
  /** The version that the user named. */
  version: Version | undefined;
  allowUnknown: boolean;
  strict: boolean;
  skippedRules: ReadonlySet<string>;
  /** How many of a file's errors are listed, and how many of its warnings. */
  maxIssues: number;
}

export const VERSIONS: readonly Version[] = ["1.0", "0.3"];

export async function readSettings(args: Arguments): Promise<Settings> {
  const type = args.flag("type");
  const pinned = VERSIONS.find((version) => version === args.flag("a2a-version"));
  const possible = (pinned ? [pinned] : VERSIONS).filter(
    (each) => type === undefined || typeNamesOf(schemaVersion(each)).includes(type),
  );
  if (possible.length === 0) throw usageError(unknownType(type, schemaVersion(pinned)).message);
  return {
    type,
    version: pinned,
    typeVersion: possible.length === 1 ? possible[0] : undefined,
    allowUnknown: args.isOn("allow-unknown"),
    strict: args.isOn("strict"),
    skippedRules: new Set(await Promise.all(args.all("skip-rule").map(knownRule))),
    maxIssues: args.count("max-issues") ?? 0,
  };
}

async function knownRule(name: string): Promise<string> {
  const { ruleGroups } = await import("../../validate/rules/groups.js");
  const names = Object.values(ruleGroups).flatMap((rules) => rules.map((rule) => rule.name));
  if (names.includes(name)) return name;
  const meant = suggest(name, names);
  throw usageError(`${quote(name)} is not a rule.${meant ? ` Did you mean "${meant}"?` : ""}`);
}
