export { type PushHandler, pushHandler } from "./handler.js";
export type { PushContext, PushOptions } from "./options.js";
export type { PushUpdate } from "./update.js";
