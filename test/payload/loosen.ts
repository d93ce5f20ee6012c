export const { $defs } = (await import("../../schema/a2a-schema.json")).default;

/**
 * Writes a clean value in tolerated forms, as `coin` chooses. It goes by the schema, not by the reader's tables.
 * `zone` is what a time in UTC may end in, other than Z.
 */
export function loosen(shape, value, coin: () => boolean, zone = "") {
  if (shape.$ref) return loosen($defs[shape.$ref.split("/").at(-1)], value, coin, zone);
  if (shape.items) return value.map((item) => loosen(shape.items, item, coin, zone));
  if (shape.additionalProperties) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, loosen(shape.additionalProperties, item, coin, zone)]),
    );
  }
  if (shape.properties)
    return Object.fromEntries(
      Object.entries(shape.properties).flatMap(([name, field]) => loosenField(name, field, value[name], coin, zone)),
    );
  if (coin()) return value;
  if (shape.enum) return shape["x-numbers"][value];
  if (shape.type === "integer") return String(value);
  if (shape.contentEncoding) return Buffer.from(value, "base64").toString("base64url");
  if (shape.format !== "date-time") return value;
  return coin()
    ? value.slice(0, -1) + zone
    : new Date(Date.parse(value) + 5.5 * 3_600_000).toISOString().replace("Z", "+05:30");
}

function loosenField(name, field, value, coin, zone) {
  const key = coin() ? name : field["x-proto-name"];
  if (value === undefined) return coin() && name !== "data" ? [[key, null]] : [];
  const isEmpty = value === "" || value === 0 || value?.length === 0;
  return isEmpty && field["x-presence"] === "required" && coin() ? [] : [[key, loosen(field, value, coin, zone)]];
}
