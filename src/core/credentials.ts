import type { Abortable } from "./abort.js";

/** What proves the caller's identity on one request. */
export interface Credentials {
  headers: Record<string, string>;
  query?: Record<string, string> | undefined;
  /** The secrets as `auth` gave them. */
  secrets?: string[];
}

/** Gives credentials. After a 401 it is handed the refused ones, and gives undefined if it has no others. */
export type Authorize = (signal?: Abortable, refused?: Credentials) => Promise<Credentials | undefined>;
