// What `connect` loads for `verifyCard`. Nothing imports this file statically, so a bundler needs no namespace object for it.
export { verifyDocument } from "./verify-document.js";
