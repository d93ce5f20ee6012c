import type { Version } from "../../card/interfaces.js";
import { isObject, type JsonObject, lookup } from "../../core/json.js";
import type { Model } from "../../core/protocol.js";
import { suggest } from "../../core/suggest.js";
import { oldName } from "../../payload/old-names.js";
import type { Validators } from "../../validate/validate.js";
import { versionShown } from "../../validate/version.js";

export interface Inference {
  version: Version;
  /** More than one means that the payload is ambiguous. */
  types: string[];
}

interface Fit extends Inference {
  score: number;
}

const SEND_REQUESTS = ["SendMessageRequest", "MessageSendParams"];
/** No type has more fields than this, and no field a longer name. */
const MOST_KEYS = 32;
const LONGEST_KEY = 64;
const REMEMBERED = 1000;
const byKeys = new Map<string, Fit>();

/** The types that an object's keys fit best, whether or not it is valid. Where its version is not plain, 1.0 wins a tie. */
export function inferTypes(value: JsonObject, validators: Validators, version = versionShown(value)): Inference {
  const fitIn = (each: Version): Fit => rememberedFit(each, validators[each].model, value);
  let fit = fitIn(version ?? "1.0");
  if (!version && fitIn("0.3").score > fit.score) fit = fitIn("0.3");
  if (fit.types.length < 2) return fit;
  // `{ task }` and `{ message }` follow the same rules in every type that may hold them alone.
  const isRequest = isObject(value.message) && value.message.role !== "ROLE_AGENT";
  const likeliest = (isRequest ? SEND_REQUESTS : ["StreamResponse"]).find((type) => fit.types.includes(type));
  return likeliest ? { ...fit, types: [likeliest] } : fit;
}

/** A run has one model for each version, so the version stands for it in the key. */
function rememberedFit(version: Version, model: Model, value: JsonObject): Fit {
  const keys = Object.keys(value).slice(0, MOST_KEYS);
  const given = value.kind ?? value.type;
  const tag = typeof given === "string" ? given.slice(0, LONGEST_KEY) : undefined;
  const signature = `${version} ${tag} ${keys.join()}`;
  let fit = byKeys.get(signature);
  if (!fit) {
    if (byKeys.size >= REMEMBERED) byKeys.clear();
    fit = bestFit(version, model, keys, tag);
    if (signature.length < MOST_KEYS * LONGEST_KEY) byKeys.set(signature, fit);
  }
  return fit;
}

function bestFit(version: Version, model: Model, keys: readonly string[], tag: string | undefined): Fit {
  const types = Object.entries(model.messages);
  const names = [...new Set(types.flatMap(([, fields]) => Object.keys(fields)))];
  const plausible = keys.filter((key) => key.length <= LONGEST_KEY);
  const spelt = plausible.map((key) => ({ key, meant: names.includes(key) ? key : (suggest(key, names) ?? key) }));
  const scores = types.map(([type, fields]) => {
    const weigh = ({ key, meant }: { key: string; meant: string }): number => {
      const field = lookup(fields, key);
      if (field?.constant !== undefined) return field.constant === tag ? 2 : 0.5;
      return field ? 1 : lookup(fields, meant) || (version === "1.0" && oldName(type, key)?.field) ? 0.75 : 0;
    };
    return { type, score: spelt.reduce((sum, each) => sum + weigh(each), 0) };
  });
  const best = Math.max(...scores.map(({ score }) => score));
  // One familiar key among many strange ones is chance.
  const isChance = best < 0.75 || (best < 4 && best < keys.length / 3);
  if (isChance) return { version, types: [], score: 0 };
  return { version, types: scores.filter(({ score }) => score === best).map(({ type }) => type), score: best };
}
