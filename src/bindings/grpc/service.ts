import type { Limits } from "../../core/limits.js";
import type { Protocol } from "../../core/protocol.js";
import type { Wire } from "./layout.js";
import type { Pool } from "./pool.js";

/** What the calls to one agent share. */
export interface Service {
  name: string;
  origin: string;
  address: string;
  pool: Pool;
  limits: Limits;
  errors: Protocol["errors"];
  wire: Wire;
  debug: ((line: string) => void) | undefined;
}
