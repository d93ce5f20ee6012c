import { statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { usageError } from "../failure.js";
import { decodeText, readBytes } from "../files.js";
import { type Given, SETTING_NAMES, SETTINGS, type SettingName, valuesOf } from "../flags.js";

/** One source of settings. */
export interface Layer {
  /** A "found" file is the nearest .env, which may have come with someone else's folder. */
  kind: "flag" | "environment" | "named" | "found" | "global" | "default";
  path?: string;
  values: Map<SettingName, string[]>;
  /** Names with our prefix that are no setting. */
  unknownNames?: string[];
}

const PREFIX = "A2ACLI_";

export function variableFor(name: SettingName): string {
  return PREFIX + name.toUpperCase().replaceAll("-", "_");
}

/** Every source, strongest first. */
export async function readLayers(given: readonly Given[]): Promise<Layer[]> {
  const flags = layerOf("flag", (name) => valuesOf(given, name));
  const environment = fromVariables("environment", process.env);
  const defaults = layerOf("default", (name) => [SETTINGS[name].default ?? []].flat());
  const named = (flags.values.get("config") ?? environment.values.get("config"))?.at(-1);
  const global = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "a2a-cli", ".env");
  const local = named ? resolve(named) : findUpwards(process.cwd());
  const files = [
    ...(local && local !== global ? [await fromFile(named ? "named" : "found", local)] : []),
    ...(isFile(global) || local === global ? [await fromFile("global", global)] : []),
  ];
  return [flags, environment, ...files, defaults];
}

function layerOf(kind: Layer["kind"], read: (name: SettingName) => string[]): Layer {
  const entries = SETTING_NAMES.map((name) => [name, read(name)] as const);
  return { kind, values: new Map(entries.filter(([, values]) => values.length > 0)) };
}

function fromVariables(kind: Layer["kind"], variables: Record<string, string | undefined>): Layer {
  const known = SETTING_NAMES.map(variableFor);
  const layer = layerOf(kind, (name) => {
    const text = variables[variableFor(name)]?.trim() ?? "";
    // A header's value may hold commas of its own.
    const separator = name === "svc-param" ? /\n|,\s*(?=[\w-]+:(?!\/\/))/ : /\s*[,\n]\s*/;
    return (SETTINGS[name].repeats ? text.split(separator) : [text]).filter(Boolean);
  });
  const unknownNames = Object.keys(variables).filter(
    (key) => key.toUpperCase().startsWith(PREFIX) && !known.includes(key),
  );
  return { ...layer, unknownNames };
}

async function fromFile(kind: Layer["kind"], path: string): Promise<Layer> {
  // Most .env files belong to other programs, and one of those must not stop this one.
  const bytes = await readBytes(path).catch((error: unknown) => (kind === "found" ? undefined : Promise.reject(error)));
  if (!bytes?.toString("latin1").replaceAll("\0", "").toUpperCase().includes(PREFIX))
    return { kind, path, values: new Map() };
  const text = decodeText(bytes, path);
  const { parse } = await import("dotenv");
  const variables = parse(text);
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const key = /^[^#=]*?(A2ACLI_\w+)/.exec(line)?.[1];
    if (key && !(key in variables)) throw usageError(`${path}:${index + 1} must have the form ${key}=value.`);
  }
  return { ...fromVariables(kind, variables), path };
}

function findUpwards(folder: string): string | undefined {
  const path = join(folder, ".env");
  if (isFile(path)) return path;
  return dirname(folder) === folder ? undefined : findUpwards(dirname(folder));
}

// Python's virtual environments are often folders named .env.
function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
