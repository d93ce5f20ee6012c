import { schema } from "./project.js";
import {
  declare,
  edited,
  enumShape,
  into,
  message,
  publishedJson,
  publishedProto,
  ref,
  rpc,
  SHAPES,
} from "./upstream.js";

// An invented next release: new fields, an enum value, an enum, messages, and a method on each kind of route.

export const revisedJson = publishedJson(($defs) => {
  const states = enumShape("TaskState", [...schema.$defs.TaskState.enum, "TASK_STATE_DOZING"]);
  $defs.TaskStatus.properties.state = states;
  $defs.ListTasksRequest.properties.status = states;
  $defs.Task.properties.tickCount = { ...SHAPES.int64, default: 0 };
  $defs.Task.patternProperties = { "^(tick_count)$": SHAPES.int64 };
  $defs.Task.properties.nap = ref("Nap");
  $defs.Nap = message({
    depth: enumShape("NapDepth", ["NAP_DEPTH_UNSPECIFIED", "NAP_DEPTH_LIGHT"]),
    hours: SHAPES.double,
    alarms: { type: "array", items: SHAPES.int64 },
  });
  $defs.DozeTaskRequest = message({ tenant: SHAPES.string, taskId: SHAPES.string, nap: ref("Nap") });
  $defs.GetNapRequest = message({
    tenant: SHAPES.string,
    taskId: SHAPES.string,
    afterTick: SHAPES.int64,
    like: ref("Nap"),
  });
});

const TASK_FIELDS = "string tenant = 1; string task_id = 2 [(google.api.field_behavior) = REQUIRED];";

export const revisedProto = publishedProto(
  [/(enum TaskState .*) \}/, "$1 TASK_STATE_DOZING = 90; }"],
  into("Task", "int64 tick_count = 90; Nap nap = 91;"),
  declare("enum NapDepth { NAP_DEPTH_UNSPECIFIED = 0; NAP_DEPTH_LIGHT = 1; }"),
  declare("message Nap { NapDepth depth = 1; double hours = 2; repeated int64 alarms = 3; }"),
  declare(`message DozeTaskRequest { ${TASK_FIELDS} Nap nap = 3; }`),
  declare(`message GetNapRequest { ${TASK_FIELDS} optional int64 after_tick = 3; Nap like = 4; }`),
  into(
    "A2AService",
    rpc("GetNap", { request: "GetNapRequest", response: "Nap", http: { verb: "GET", path: "/tasks/{taskId}/nap" } }),
  ),
  into(
    "A2AService",
    rpc("DozeTask", {
      request: "DozeTaskRequest",
      response: "Task",
      http: { verb: "POST", path: "/tasks/{taskId}:doze" },
    }),
  ),
);

export const EVERY_SCALAR = {
  double: 1.5,
  float: -2.25,
  int32: -1,
  sint32: -(2 ** 31),
  sfixed32: -3,
  uint32: 2 ** 32 - 1,
  fixed32: 2 ** 32 - 2,
  int64: "-9223372036854775808",
  sint64: "-9007199254740993",
  sfixed64: "-5",
  uint64: "18446744073709551615",
  fixed64: "18446744073709551614",
};
const scalarFields = Object.keys(EVERY_SCALAR).map((type, index) => `${type} ${type}_value = ${index + 1};`);
const post = (path) => ({ verb: "POST", path });

/** That release again, with all else of proto3 that we support, and a method that no binding can carry. */
export const ambitiousProto = edited(
  revisedProto,
  into("SendMessageConfiguration", "optional int64 if_tick = 90;"),
  into("Part", "oneof tone { string whisper = 90; string shout = 91; }"),
  declare(`message Numbers { ${scalarFields.join(" ")} repeated sint32 steps = 20; }`),
  declare(`// What an agent sees while it dozes.
message Dream {
  enum Status { STATUS_UNSPECIFIED = 0; STATUS_VIVID = 1; }
  message Scene { Status status = 1; Dream dream = 2; }
  // How long it went on.
  google.protobuf.Duration length = 1;
  repeated Scene scenes = 2;
  Numbers numbers = 3;
  oneof place { string room = 4; int32 floor = 5; }
  oneof mood { bool calm = 6; string fear = 7; }
}`),
  declare("message WatchDreamsRequest { Dream seed = 1; }"),
  into(
    "A2AService",
    [
      rpc("WatchDreams", {
        request: "WatchDreamsRequest",
        response: "Dream",
        stream: true,
        http: post("/dreams:watch"),
      }).replace(/ additional_bindings: \{.*?\*" \}/, ""),
      rpc("Converse", {
        request: "stream SendMessageRequest",
        response: "Task",
        stream: true,
        http: post("/converse"),
      }),
    ].join("\n"),
  ),
);

export const facts = {
  version: "1.1",
  errors: { TICK_MISMATCH: { jsonRpc: -32010, grpc: "ABORTED", http: 409 } },
  interruptedStates: ["TASK_STATE_DOZING"],
  capabilities: { WatchDreams: "streaming" },
};
