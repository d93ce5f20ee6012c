import type { Command } from "./command.js";
import { conformanceCommand } from "./conformance/command.js";
import type { Flag } from "./flags.js";
import { generateCommand } from "./generate/command.js";
import { validateCommand } from "./validate/command.js";

const history: Flag = { value: "n", help: "include the last n messages" };
const raw: Flag = { help: "print the agent's events as received, one JSON value to a line" };
const task = () => import("./commands/task.js");
const pushConfig = () => import("./commands/push-config.js");

export const COMMANDS: readonly Command[] = [
  {
    name: "card get",
    summary: "show an agent's card",
    flags: {
      validate: { help: "fail unless the card, as received, is valid A2A 1.0 or 0.3" },
      raw: { help: "print the card's JSON as received, without repairs" },
      extended: { help: "get the card for authenticated callers" },
    },
    load: async () => (await import("./commands/card.js")).getCard,
  },
  {
    name: "send",
    operands: "[text...]",
    summary: "send a message, and wait for the answer",
    details:
      "Parts are sent in the order given, and a lone - is standard input. A task that fails or asks a question still exits 0: read its state.",
    flags: {
      text: { value: "text", help: "add a text part", repeats: true },
      file: { value: "path|url", help: "add a file; a URL is passed on, not fetched", repeats: true },
      data: {
        value: "json|path|-",
        help: "add a data part: JSON itself, a JSON file, or standard input",
        repeats: true,
      },
      "media-type": { value: "type", help: "the media type of the part before it", repeats: true },
      "message-id": { value: "id", help: "the message's id, to repeat on a retry (default: random)" },
      approve: { optionalValue: "id", help: "approve the tool calls that --task-id waits for, or the one named" },
      deny: { optionalValue: "id", help: "deny them, or the one named" },
      raw,
    },
    load: async () => (await import("./commands/send.js")).send,
  },
  {
    name: "task get",
    operands: "[task-id]",
    summary: "show a task; with --wait, once it ends or needs you",
    flags: { history },
    load: async () => (await task()).getTask,
  },
  { name: "task cancel", operands: "[task-id]", summary: "cancel a task", load: async () => (await task()).cancelTask },
  {
    name: "task list",
    summary: "list tasks, newest first",
    details: "--context-id keeps the tasks of one context.",
    flags: {
      status: { value: "state", help: "only tasks in this state, such as working" },
      since: { value: "time", help: "only tasks updated since, such as 2026-05-01T00:00:00Z" },
      "page-size": { value: "n", help: "tasks on a page, from 1 to 100" },
      "page-token": { value: "token", help: "start at this page" },
      all: { help: "go through every page" },
      "with-artifacts": { help: "include artifacts" },
      history,
    },
    load: async () => (await import("./commands/list.js")).listTasks,
  },
  {
    name: "task subscribe",
    operands: "[task-id]",
    summary: "follow a task until it ends or needs you",
    flags: { raw },
    load: async () => (await task()).subscribe,
  },
  {
    name: "task download",
    operands: "[task-id]",
    summary: "save a task's artifacts",
    details: "No file is overwritten: a name that is taken gets a number. URLs are listed, not fetched.",
    flags: {
      dir: { short: "d", value: "path", help: "the folder to save in", default: "." },
      artifact: { value: "id", help: "only the artifact with this id or name" },
    },
    load: async () => (await import("./commands/download.js")).download,
  },
  {
    name: "task push-config create",
    operands: "<task-id> <url>",
    summary: "have a task's updates posted to a webhook",
    flags: {
      id: { value: "id", help: "the config's id (default: the agent picks one)" },
      token: { value: "token", help: "a token for the agent to send with each post" },
      "auth-scheme": { value: "scheme", help: "the scheme of --auth-credentials", default: "Bearer" },
      "auth-credentials": { value: "secret", help: "what the agent authenticates to the webhook with" },
    },
    load: async () => (await pushConfig()).create,
  },
  {
    name: "task push-config get",
    operands: "<task-id> <config-id>",
    summary: "show a webhook",
    load: async () => (await pushConfig()).get,
  },
  {
    name: "task push-config list",
    operands: "[task-id]",
    summary: "list a task's webhooks",
    flags: { "page-token": { value: "token", help: "start at this page" } },
    load: async () => (await pushConfig()).list,
  },
  {
    name: "task push-config delete",
    operands: "<task-id> <config-id>",
    summary: "remove a webhook",
    load: async () => (await pushConfig()).remove,
  },
  {
    name: "chat",
    summary: "talk with an agent, a line at a time",
    details:
      "Ctrl-D ends it. Lines from a pipe are sent in turn, with no prompt. It asks before the agent calls a tool that needs approval.",
    isLongRunning: true,
    load: async () => (await import("./commands/chat.js")).chat,
  },
  {
    name: "config show",
    summary: "show each setting and where it came from",
    uses: (name) => name !== "stream",
    load: async () => (await import("./commands/config.js")).showConfig,
  },
  conformanceCommand,
  validateCommand,
  generateCommand,
  {
    name: "mcp",
    summary: "serve agents as MCP tools over stdio",
    details:
      "Repeat -a for each agent. Credentials, --config, --endpoint, --allow-origin, --allow-http\n" +
      "and --insecure belong to the -a before them.",
    uses: (name) => (name === "output" ? false : undefined),
    isLongRunning: true,
    load: async () => (await import("./commands/mcp.js")).mcp,
  },
  {
    name: "demo-server",
    summary: "run an agent to practise on",
    flags: {
      port: { value: "n", help: "the port, or 0 for any free one", default: "8080" },
      host: { value: "address", help: "the address to listen on", default: "127.0.0.1" },
    },
    uses: (name) => name === "output" || name === "config",
    isLongRunning: true,
    load: async () => (await import("./commands/demo-server.js")).demoServer,
  },
];
