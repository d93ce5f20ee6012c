import { expect, it } from "vitest";
import { cli, mock } from "./command.js";

const refund = { approve: { tool: "refund", input: { euros: 40 } } };
const shop = () => mock(({ approved }) => (approved === undefined ? refund : `approved: ${approved}`));
const sends = (agent) => agent.requests.filter(({ method }) => method.startsWith("Send")).length;
const commandAfter = (label, stderr) => new RegExp(`^${label}: typed-a2a (.*)$`, "m").exec(stderr)[1].split(" ");

it.each([
  ["To approve", true, []],
  ["To deny", false, ["--stream"]],
])("shows the call, and the command after %j answers it once", async (label, approved, flags) => {
  const agent = await shop();
  const { stdout, stderr } = await cli(["send", "go", "-a", agent.url, ...flags]);
  expect(stdout).toMatch(/^Approval: .+\nTool: refund\nInput:\n {2}\{\n {4}"euros": 40\n/m);
  const answer = commandAfter(label, stderr);
  expect((await cli(answer)).stdout).toContain(`approved: ${approved}`);
  const again = await cli(answer);
  expect([again.status, again.stderr, sends(agent)]).toEqual([2, expect.stringContaining("asks for no approval"), 2]);
});

it("sends nothing where the decision is unclear", async () => {
  const agent = await shop();
  const task = ["--task-id", /^Task ID: (.*)$/m.exec((await cli(["send", "go", "-a", agent.url])).stdout)[1]];
  for (const [flags, reason] of [
    [["--approve"], "need the --task-id"],
    [[...task, "--approve", "--deny"], "contradict"],
    [[...task, "--approve=other"], 'does not wait for the approval "other"'],
    [[...task, "--approve", "other"], "--approve=<id>"],
  ]) {
    const { status, stderr } = await cli(["send", "-a", agent.url, ...flags]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  }
  expect(sends(agent)).toBe(1);
});

it("asks in a chat, and takes only yes or no for an answer", async () => {
  const agent = await shop();
  const chat = (input) => cli(["chat", "-a", agent.url], { input });
  const { stdout, stderr } = await chat("go\nYes\ngo\n\nn\ngo\n");
  expect(stdout.match(/approved: \w+/g)).toEqual(["approved: true", "approved: false"]);
  expect(stderr).toContain('Allow the agent to call "refund" with {"euros":40}? (yes/no)');
  expect(stderr).toContain("To approve: typed-a2a send");
  const unclear = await chat("go\nyes, but only half\n");
  expect([unclear.status, unclear.stderr, sends(agent)]).toEqual([2, expect.stringContaining("neither yes nor no"), 6]);
});
