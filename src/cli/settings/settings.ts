import type { Struct } from "../../../generated/types.js";
import { isObject, parseJson } from "../../core/json.js";
import { usageError } from "../failure.js";
import { SETTING_NAMES, SETTINGS, type SettingName } from "../flags.js";
import { type Layer, variableFor } from "./layers.js";
import { locateCard } from "./reference.js";

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, "": 1000 };

/** Each setting's value from the strongest source that has one. */
export class Settings {
  readonly layers: readonly Layer[];

  constructor(layers: readonly Layer[]) {
    this.layers = layers;
  }

  source(name: SettingName): Layer | undefined {
    return this.layers.find(({ values }) => values.has(name));
  }

  all(name: SettingName): string[] {
    return this.source(name)?.values.get(name)?.filter(Boolean) ?? [];
  }

  get(name: SettingName): string | undefined {
    return this.source(name)?.values.get(name)?.at(-1) || undefined;
  }

  isOn(name: SettingName): boolean {
    const value = this.get(name) ?? "false";
    if (/^(true|1|yes|on)$/i.test(value)) return true;
    if (/^(false|0|no|off)$/i.test(value)) return false;
    throw usageError(`${this.label(name)} must be true or false.`);
  }

  /** A duration such as 500ms, 1m30s, or a number of seconds. */
  ms(name: SettingName): number | undefined {
    const text = this.get(name)?.toLowerCase();
    if (text === undefined) return undefined;
    const isWellFormed = /^(\d+(\.\d+)?|(\d+(\.\d+)?(ms|s|m|h))+)$/.test(text);
    const terms = [...text.matchAll(/([\d.]+)([a-z]*)/g)];
    const ms = terms.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
    if (isWellFormed && (ms > 0 || name === "timeout")) return ms || undefined;
    throw usageError(`${this.label(name)} must be a duration above zero, such as 500ms, 30s or 5m.`);
  }

  object(name: SettingName): Struct | undefined {
    const text = this.get(name);
    const value = text === undefined ? undefined : parseJson(text);
    // Any object that JSON gives is a Struct.
    if (text === undefined || isObject(value)) return value as Struct | undefined;
    throw usageError(`${this.label(name)} must be a JSON object, such as '{"k":"v"}'.`);
  }

  /** Values of the form name:value. */
  pairs(name: SettingName): [string, string][] {
    return this.all(name).map((pair) => {
      const [, key, value] = /^\s*([^:=\s]+)\s*[:=](.*)$/s.exec(pair) ?? [];
      if (!key || value === undefined) throw usageError(`${this.label(name)} must have the form name:value.`);
      return [key, value.trim()];
    });
  }

  /** Where the agent's card is. */
  get card(): URL {
    const reference = this.get("agent-card");
    if (!reference) throw usageError("No agent was named.", "Pass -a <host, URL or file>, or set A2ACLI_AGENT_CARD.");
    return locateCard(reference, this.source("agent-card"));
  }

  get credentials(): SettingName[] {
    return SETTING_NAMES.filter((name) => SETTINGS[name].secret && this.all(name).length > 0);
  }

  /** Whether to wait for a task, by whichever of --wait and --async comes from the stronger source. */
  waits(otherwise: boolean): boolean {
    const [wait, async] = [this.source("wait"), this.source("async")];
    if (wait === async && this.isOn("wait") && this.isOn("async"))
      throw usageError(`${this.label("wait")} and ${this.label("async")} contradict each other.`);
    const strongest = this.layers.find((layer) => layer === wait || layer === async);
    if (!strongest) return otherwise;
    return strongest === wait ? this.isOn("wait") : otherwise && !this.isOn("async");
  }

  /** The setting as the user wrote it, for a message. */
  label(name: SettingName, layer = this.source(name)): string {
    if (layer?.path) return `${variableFor(name)} in ${layer.path}`;
    return layer?.kind === "environment" ? variableFor(name) : `--${name}`;
  }

  without(name: SettingName, layer: Layer): Settings {
    const values = new Map(layer.values);
    values.delete(name);
    return new Settings(this.layers.map((each) => (each === layer ? { ...layer, values } : each)));
  }
}
