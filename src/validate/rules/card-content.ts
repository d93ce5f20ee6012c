import { protocol } from "../../../generated/protocol.js";
import { quote } from "../../core/errors.js";
import { camelCase, pointer } from "../../core/json.js";
import { parseUrl } from "../../core/origins.js";
import { type CardView, webUrl } from "./card-view.js";
import { objects, repeats, select, strings } from "./located.js";
import type { Rule } from "./rule.js";

const DEFAULT_MODES = ["defaultInputModes", "defaultOutputModes"];
const MEDIA_TYPE = /^(\*\/\*|[\w.+-]+\/(\*|[\w!#$&^.+-]+))\s*(;.*)?$/;
const FIELD_NAMES = new Set(Object.values(protocol.messages).flatMap(Object.keys));

export const contentRules: readonly Rule<CardView>[] = [
  {
    name: "field-case",
    severity: "error",
    section: "5.5",
    reason: "Field names are camelCase. Most clients take `push_notifications` for an unknown field, and ignore it.",
    check(card, report) {
      const inner = [...select(card, "capabilities"), ...select(card, ["skills", "supportedInterfaces"], "*")];
      for (const { path, value } of objects([card, ...inner, ...card.schemes.values()])) {
        for (const key of Object.keys(value)) {
          const name = camelCase(key);
          if (name !== key && FIELD_NAMES.has(name) && !(name in value)) {
            report(pointer(path, key), `${quote(key)} must be "${name}"`);
          }
        }
      }
    },
  },
  {
    name: "duplicate-skill-id",
    severity: "error",
    section: "4.4.5",
    reason: "Each skill has an id of its own. Clients and catalogues look skills up by it.",
    check(card, report) {
      for (const { path, value, first } of repeats(strings(select(card, "skills", "*", "id")))) {
        report(path, `${quote(value)} is also at ${first}`);
      }
    },
  },
  {
    name: "blank-text",
    severity: "warning",
    section: "5.7",
    reason: "The agent and its skills have names and descriptions. People and models choose an agent by them.",
    check(card, report) {
      const texts = [
        ...select(card, ["name", "description", "version"]),
        ...select(card, "skills", "*", ["id", "name", "description"]),
      ];
      for (const { path, value } of strings(texts)) if (value.trim() === "") report(path, "is blank");
    },
  },
  {
    name: "media-type",
    severity: "warning",
    section: "4.4.1",
    reason: "Input and output modes are media types. A client that asks for `text/plain` does not match `text`.",
    check(card, report) {
      const modes = [
        ...select(card, DEFAULT_MODES, "*"),
        ...select(card, "skills", "*", ["inputModes", "outputModes"], "*"),
      ];
      for (const { path, value } of strings(modes)) {
        if (!MEDIA_TYPE.test(value)) report(path, `${quote(value)} is not a media type such as "text/plain"`);
      }
    },
  },
  {
    name: "empty-modes",
    severity: "warning",
    section: "5.7",
    reason: "The default modes hold at least one media type each, so that a client knows what to send and expect.",
    check(card, report) {
      for (const { path, value } of select(card, DEFAULT_MODES)) {
        if (Array.isArray(value) && value.length === 0) report(path, "names no media type");
      }
    },
  },
  {
    name: "link-url",
    severity: "warning",
    section: "4.4.1",
    reason: "The links to the documentation, the icon and the provider are absolute URLs.",
    check(card, report) {
      const links = [...select(card, ["documentationUrl", "iconUrl"]), ...select(card, "provider", "url")];
      for (const { path, value } of strings(links)) {
        if (!webUrl(value) && !value.startsWith("data:image/")) report(path, "is not an absolute http(s) URL");
      }
    },
  },
  {
    name: "extension-uri",
    severity: "warning",
    section: "4.6.1",
    reason: "An extension is named by a URI without commas or spaces, since clients list the URIs in one header.",
    check(card, report) {
      for (const { path, value } of objects(select(card, "capabilities", "extensions", "*"))) {
        const { uri } = value;
        if (typeof uri !== "string" || !parseUrl(uri) || /[\s,]/.test(uri)) {
          report(`${path}/uri`, "must be a URI without commas or spaces");
        }
      }
    },
  },
  {
    name: "duplicate-extension",
    severity: "warning",
    section: "4.6.1",
    reason: "An extension is declared once. Clients differ in which declaration they follow.",
    check(card, report) {
      for (const { path, value, first } of repeats(strings(select(card, "capabilities", "extensions", "*", "uri")))) {
        report(path, `${quote(value)} is also at ${first}`);
      }
    },
  },
];
