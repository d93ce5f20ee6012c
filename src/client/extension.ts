import type { StandardSchemaV1 } from "@standard-schema/spec";
import { A2AError, type ErrorCode, issuesError, quote } from "../core/errors.js";
import { isObject, lookup } from "../core/json.js";
import { checkOptionNames } from "../core/options.js";
import { issuesFrom } from "../core/standard-schema.js";

export interface ExtensionDefinition<Input, Metadata, Params> {
  uri: string;
  /** A Standard Schema, such as zod's or valibot's, for what the extension keeps in `metadata[uri]`. */
  metadata?: StandardSchemaV1<Input, Metadata> | undefined;
  /** A Standard Schema for the `params` that a card gives the extension. */
  params?: StandardSchemaV1<unknown, Params> | undefined;
}

/** An extension with a value for the message's metadata. */
export interface ExtensionUse {
  readonly uri: string;
  readonly value?: unknown;
  /** Checks `value` before the message leaves. */
  readonly schema?: StandardSchemaV1 | undefined;
}

/** An entry of `extensions`. A bare URI goes only in the header; a defined extension goes on the message too. */
export type ExtensionOption = string | ExtensionUse;

/** A message, task, artifact, part or result. */
export type MetadataHolder = object;

/** What `params` needs of an Agent Card. */
export interface ExtensionCard {
  capabilities: { extensions?: readonly { uri?: string | undefined; params?: unknown }[] | undefined };
}

/** A typed extension. It goes in `extensions` as itself, or as `with(value)`. */
export interface Extension<Input = unknown, Metadata = Input, Params = unknown> {
  readonly uri: string;
  /** The extension with a value for the message's `metadata[uri]`. A wrong value fails the call with INVALID_INPUT. */
  with(value: Input): ExtensionUse;
  /** The checked `metadata[uri]` of a message, task, artifact, part or result, or undefined if it has none. */
  read(holder: MetadataHolder | undefined): Promise<Metadata | undefined>;
  /** The checked `params` that the card gives this extension, or undefined if it gives none. */
  params(card: ExtensionCard): Promise<Params | undefined>;
}

/** Gives an extension types for its metadata and its params. */
export function defineExtension<Input = unknown, Metadata = Input, Params = unknown>(
  definition: ExtensionDefinition<Input, Metadata, Params>,
): Extension<Input, Metadata, Params> {
  checkOptionNames(definition, { uri: true, metadata: true, params: true });
  const { uri, metadata, params } = definition;
  checkExtensionUri(uri);
  for (const [name, schema] of Object.entries({ metadata, params })) {
    if (schema !== undefined && !schema?.["~standard"])
      throw new A2AError("INVALID_INPUT", `\`${name}\` must be a Standard Schema, such as zod's or valibot's.`);
  }
  return {
    uri,
    with: (value) => ({ uri, value, schema: metadata }),
    async read(holder): Promise<Metadata | undefined> {
      const value = metadataIn(holder, uri);
      if (value === undefined) return undefined;
      return conform(metadata, value, "INVALID_RESPONSE", `The agent sent invalid metadata for ${uri}`);
    },
    async params(card): Promise<Params | undefined> {
      const value = card.capabilities.extensions?.find((declared) => declared.uri === uri)?.params;
      if (value === undefined) return undefined;
      return conform(params, value, "INVALID_CARD", `The card has invalid params for ${uri}`);
    },
  };
}

export function checkExtensionUri(uri: unknown): void {
  if (typeof uri === "string" && /^[\x21-\x2b\x2d-\x7e]+$/.test(uri)) return;
  throw new A2AError(
    "INVALID_INPUT",
    `The extension ${quote(uri)} cannot go in a header. It must be a URI with no comma or space.`,
  );
}

/** Rejects with INVALID_INPUT unless the value fits its schema. */
export async function checkExtensionValue({ uri, value, schema }: ExtensionUse): Promise<void> {
  await conform(schema, value, "INVALID_INPUT", `Invalid metadata for the extension ${uri}`);
}

/** A result has no metadata of its own, so its message is asked, then its task's status message, then the task. */
function metadataIn(holder: unknown, uri: string): unknown {
  if (!isObject(holder)) return undefined;
  const { message, task } = holder;
  const status = isObject(task) && isObject(task.status) ? task.status : {};
  return [holder, message, status.message, task]
    .map((each) => (isObject(each) && isObject(each.metadata) ? lookup(each.metadata, uri) : undefined))
    .find((value) => value !== undefined);
}

async function conform<Output>(
  schema: StandardSchemaV1<unknown, Output> | undefined,
  value: unknown,
  code: ErrorCode,
  subject: string,
): Promise<Output> {
  // With no schema the type is `unknown`.
  if (!schema) return value as Output;
  const result = await schema["~standard"].validate(value);
  if (!result.issues) return result.value;
  throw issuesError(code, subject, issuesFrom(result));
}
