export interface Language {
  name: "python" | "go" | "rust" | "java";
  aliases?: string[];
  extension: string;
  /** What starts a line of comment. */
  comment: string;
  /** For quicktype. */
  options: Record<string, string>;
  repair: (source: string) => string;
}

const PYTHON_ABSENT = `

class Absent(Enum):
    """Marks a JSON value that is not there, since None is JSON's null."""

    ABSENT = "ABSENT"


ABSENT = Absent.ABSENT
`;

const RUST_PRESENT = `
/// Keeps JSON's null apart from a missing field.
fn present<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Option<serde_json::Value>, D::Error> {
    serde_json::Value::deserialize(input).map(Some)
}
`;

/**
 * quicktype takes null and absent for one thing. In A2A `{ "data": null }` is a part, while a text part that also
 * says `"data": null` has two contents. So we offer only languages that are repaired to write back what they read.
 */
const LANGUAGES: Language[] = [
  {
    name: "python",
    aliases: ["py"],
    extension: "py",
    comment: "#",
    options: {},
    repair: (source) =>
      source
        .replace(/^(?:(?:from|import) .*\n)+/m, `$&${PYTHON_ABSENT}`)
        .replace(/^( {4}\w+: Any) = None$/gm, "$1 = ABSENT")
        .replace(/^( {8}\w+ = obj\.get\("\w+")\)$/gm, "$1, ABSENT)")
        .replace(/(if (self\.\w+) is not) None(:\n +result\["\w+"\] = \2)$/gm, "$1 ABSENT$3"),
  },
  {
    name: "go",
    aliases: ["golang"],
    extension: "go",
    comment: "//",
    options: { package: "a2a" },
    repair: (source) =>
      source.replace(/^(\t\w+ +)interface\{\}( +`json:"\w+)(?:,omitempty)?"`/gm, '$1json.RawMessage$2,omitempty"`'),
  },
  {
    name: "rust",
    aliases: ["rs", "rustlang"],
    extension: "rs",
    comment: "//",
    options: { "skip-serializing-none": "true" },
    repair: (source) =>
      source.replace(
        /^ {4}pub \w+: Option<serde_json::Value>,$/gm,
        '    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]\n$&',
      ) + RUST_PRESENT,
  },
  {
    name: "java",
    extension: "java",
    comment: "//",
    options: { package: "a2a" },
    repair: (source) =>
      source
        .replaceAll("obj) throws JsonProcessingException", "obj) throws IOException")
        .replace(/^public class (?!Converter\b)/m, "@JsonInclude(JsonInclude.Include.NON_NULL)\n$&")
        .replace(
          /(?<=private |public |\()Object(?= (?:\w+;|get\w+\(\)|value\) \{ this))/g,
          "com.fasterxml.jackson.databind.JsonNode",
        ),
  },
];

export function languageNamed(given: string): Language {
  const language = LANGUAGES.find(({ name, aliases = [] }) => [name, ...aliases].includes(given.toLowerCase()));
  if (language) return language;
  throw new Error(`There are no models for "${given}". Choose from ${LANGUAGES.map(({ name }) => name).join(", ")}.`);
}
