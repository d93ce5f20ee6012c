export { unlessAborted } from "./unless-aborted.js";
