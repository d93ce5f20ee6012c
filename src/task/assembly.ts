import { protocol } from "../../generated/protocol.js";
import { Assembly as Base } from "../answer/assembly.js";
import { States } from "../answer/states.js";

export class Assembly extends Base {
  constructor(taskId: string) {
    super(new States(protocol), taskId);
  }
}
