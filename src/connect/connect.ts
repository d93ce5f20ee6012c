import { clientProtocol } from "../../generated/client-protocol.js";
import type { Methods } from "../../generated/methods.js";
import type { Types } from "../../generated/types.js";
import type { CallOptions } from "../client/session.js";
import { type Connect, createConnect } from "./create-connect.js";

/** Connects to an agent. The target is a host, a base URL or a card URL; or a card, in which case nothing is fetched. */
export const connect: Connect<Types, Methods<CallOptions>> = /* @__PURE__ */ createConnect(clientProtocol);
