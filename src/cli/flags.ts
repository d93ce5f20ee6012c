export interface Flag {
  help: string;
  /** What the value is called in help. A flag without one is a switch. */
  value?: string;
  short?: string;
  aliases?: readonly string[];
  choices?: readonly string[];
  default?: string;
  repeats?: true;
  /** A switch that may also be given a value, as `--name=value`. This is what the value is called in help. */
  optionalValue?: string;
}

export interface Setting extends Flag {
  /** The commands on which it has an effect, where that is not every one that calls an agent. */
  usedBy?: readonly string[];
  /** It is, or may hold, a credential. */
  secret?: true;
  /** A settings file that was merely found may not set it. */
  loosensSecurity?: true;
  /** A command that resumes a task needs it again. */
  neededToResume?: true;
}

export type Flags = Readonly<Record<string, Flag>>;

/** `-o`, for a command that has formats of its own. */
export function formats(...choices: string[]): Flag {
  return { short: "o", value: "format", help: "how to report", choices, default: "text" };
}

const SENDS = ["send", "chat"];
const WAITS = ["send", "task get", "task download"];
const FOLLOWS = [...WAITS, "chat", "task subscribe", "mcp"];
const SHOWS_TASK = [...SENDS, "task get", "task cancel", "task subscribe"];

const settings = {
  "agent-card": { short: "a", value: "ref", help: "the agent: a host, a URL, or a card file", neededToResume: true },
  output: { short: "o", value: "format", help: "how to print", choices: ["text", "json"], default: "text" },
  "context-id": { value: "id", help: "start the task in this context", usedBy: [...SENDS, "task list"] },
  "task-id": {
    value: "id",
    help: "continue this task",
    usedBy: [...SHOWS_TASK, "task download", "task push-config list"],
  },
  metadata: { value: "json", help: "a JSON object to put on the message", usedBy: SENDS },
  "request-metadata": { value: "json", help: "a JSON object to put on the request, beside the message", usedBy: SENDS },
  async: { aliases: ["return-immediately", "no-wait"], help: "print the task's ids without waiting", usedBy: ["send"] },
  wait: { aliases: ["watch"], help: "wait until the task ends or needs you (default for send)", usedBy: WAITS },
  "no-streaming": { help: "never open a stream: send plainly, and poll", neededToResume: true, usedBy: FOLLOWS },
  "status-tokens": {
    help: "the agent's status messages are tokens of its answer, so show them as they come",
    neededToResume: true,
    usedBy: [...SENDS, "task subscribe", "mcp"],
  },
  timeout: { value: "duration", help: "give up after this long, such as 90s or 5m (default: never)" },
  "poll-interval": { value: "duration", help: "the pause that polls slow down to", default: "2s", usedBy: FOLLOWS },
  bearer: { value: "token", help: "a bearer token; A2ACLI_BEARER keeps it out of ps and history", secret: true },
  "api-key": { value: "key", help: "an API key; A2ACLI_API_KEY keeps it out of ps and history", secret: true },
  "svc-param": { value: "k:v", help: "add an HTTP header or gRPC metadata", repeats: true, secret: true },
  transport: {
    value: "binding",
    help: "prefer jsonrpc, http+json or grpc (default: the card's order)",
    repeats: true,
    neededToResume: true,
  },
  "a2a-version": {
    value: "version",
    help: "the protocol version (default: 1.x if the card offers it, else 0.3)",
    neededToResume: true,
  },
  extension: { value: "uri", help: "activate a protocol extension", repeats: true, neededToResume: true },
  endpoint: { value: "url", help: "call this address, not the card's", loosensSecurity: true, neededToResume: true },
  "allow-origin": {
    value: "url",
    help: "let credentials go to this origin too",
    repeats: true,
    loosensSecurity: true,
    neededToResume: true,
  },
  "allow-http": {
    help: "allow plain HTTP beyond this machine (default: off)",
    loosensSecurity: true,
    neededToResume: true,
  },
  insecure: {
    help: "skip TLS verification and allow plain HTTP (default: off)",
    loosensSecurity: true,
    neededToResume: true,
  },
  limit: { value: "name:n", help: "change a limit, such as responseBytes", repeats: true, neededToResume: true },
  config: {
    value: "path",
    help: "read this settings file, not the nearest .env",
    loosensSecurity: true,
    neededToResume: true,
  },
  verbose: { help: "show every part and field (default: concise)", usedBy: [...SHOWS_TASK, "card get", "task list"] },
  debug: { help: "log each request and response to stderr, without secrets" },
} satisfies Record<string, Setting>;

export type SettingName = keyof typeof settings;

/** The options that can also come from the environment or a settings file. */
export const SETTINGS: Readonly<Record<SettingName, Setting>> = settings;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** Every command that talks to an agent takes these. */
export const SHARED_FLAGS: Readonly<Record<string, Setting>> = {
  ...SETTINGS,
  stream: {
    help: "print events as they come; with -o json, one to a line",
    usedBy: [...SENDS, "task subscribe", "task list"],
  },
};

export const ACTION_FLAGS: Flags = {
  help: { short: "h", help: "show help" },
  version: { short: "v", help: "show the version" },
};

/** One flag under its full name, or an operand. A switch has the value "true". */
export interface Given {
  name: string;
  value: string;
}

export const OPERAND = "";

export function valuesOf(given: readonly Given[], name: string): string[] {
  return given.filter((each) => each.name === name).map(({ value }) => value);
}
