import { compareOn } from "./race/against-official.js";

await compareOn("HTTP+JSON");
