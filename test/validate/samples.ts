/** Clean payloads of both versions, on which no rule fires. */
export const URL = "https://agent.example.com/a2a";

export const skill = { id: "forecast", name: "Forecast", description: "Tells the weather.", tags: ["weather"] };

const about = {
  name: "Weather",
  description: "Knows the weather.",
  version: "2.1.0",
  capabilities: { streaming: true },
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [skill],
};

export const endpoint = { url: URL, protocolBinding: "JSONRPC", protocolVersion: "1.0" };
export const card = { ...about, supportedInterfaces: [endpoint] };
export const oldCard = { ...about, url: URL, preferredTransport: "JSONRPC", protocolVersion: "0.3.0" };
export const dualCard = { ...oldCard, supportedInterfaces: [endpoint, { ...endpoint, protocolVersion: "0.3" }] };

export const rpc = (id, rest) => ({ jsonrpc: "2.0", id, ...rest });

const ids = { taskId: "t", contextId: "c" };

/** Builds the events of one version. A state is given by its short name, as in "input-required". */
function events(isOld: boolean) {
  const wrap = (member, kind, body) => (isOld ? { kind, ...body } : { [member]: body });
  const named = (prefix, name) => (isOld ? name : `${prefix}_${name.toUpperCase().replace("-", "_")}`);
  const part = (text) => (typeof text !== "string" ? text : isOld ? { kind: "text", text } : { text });
  const said = (text, role = "agent") => ({
    ...(isOld && { kind: "message" }),
    messageId: "m",
    role: named("ROLE", role),
    parts: [part(text)],
  });
  const artifact = (artifactId = "a", text = "Sunny.") => ({ artifactId, parts: [part(text)] });
  const stated = (state, more?) => ({ state: named("TASK_STATE", state), ...more });
  return {
    version: isOld ? "0.3" : "1.0",
    said,
    artifact,
    task: (state = "submitted", more = {}) =>
      wrap("task", "task", { id: "t", contextId: "c", status: stated(state), ...more }),
    message: (more = {}) => wrap("message", "message", { ...said("Hello."), contextId: "c", ...more }),
    status: (state, inStatus = {}, more = {}) =>
      wrap("statusUpdate", "status-update", {
        ...ids,
        status: stated(state, inStatus),
        ...(isOld && { final: ["completed", "failed"].includes(state) }),
        ...more,
      }),
    chunk: (more = {}) => wrap("artifactUpdate", "artifact-update", { ...ids, artifact: artifact(), ...more }),
  };
}

export const v1 = events(false);
export const v03 = events(true);
