export { checkAgent } from "../conformance/check-agent.js";
export type { CheckOptions } from "../conformance/options.js";
export type { AgentReport, CheckResult } from "../conformance/report.js";
export { demoCard, demoScript } from "./demo-script.js";
export { type A2AMatchers, matchers } from "./matchers.js";
export { mockAgent } from "./mock-agent.js";
export type { Delivery, MockAgent, MockOptions, RecordedRequest, Refusal } from "./options.js";
export type { Script, Step, ToolCall, Turn } from "./script.js";
