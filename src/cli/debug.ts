export { watchReplies } from "./interceptors.js";
