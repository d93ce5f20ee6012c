import { compareOn } from "./race/against-official.js";

await compareOn("JSONRPC");
