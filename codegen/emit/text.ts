/** An object literal with one entry on each line, so that a change to the schema is a small diff. */
export function table<T>(entries: Record<string, T>, write: (value: T) => string = literal): string {
  const rows = Object.entries(entries).flatMap(([key, value]) =>
    value === undefined ? [] : `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: ${write(value)},`.split("\n"),
  );
  return `{\n${indent(rows)}}`;
}

/** JSON has no NaN, and writes it as null. No table holds a null of its own. */
function literal(value: unknown): string {
  return JSON.stringify(value).replaceAll('":null', '":NaN');
}

export function indent(lines: string[]): string {
  return lines.map((line) => `  ${line}\n`).join("");
}

/** What goes inside a doc comment. */
export function commentText({ description, deprecated }: { description?: string; deprecated?: boolean }): string {
  return [description?.replaceAll("*/", "* /"), deprecated && "@deprecated"].filter(Boolean).join(" ");
}

export function lowerFirst(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}
