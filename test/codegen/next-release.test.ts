import { expect, test } from "vitest";
import { copyProject } from "./project.js";
import { ambitiousProto, facts } from "./revision.js";

// That a revision can be called is proved from the packed package, in test/package/generate.check.ts.

test("a new release reaches the package's own schema, OpenAPI and client with no hand-written file changed", async () => {
  const project = copyProject();
  const before = project.snapshot();
  project.write("a2a.proto", ambitiousProto);
  project.write("a2a.facts.json", JSON.stringify(facts));
  expect(await project.script("spec:update", "a2a.proto")).toMatchObject({
    code: 0,
    stderr: "warning: Skipped the method Converse, since it streams its requests.\n",
  });
  expect(await project.script("spec:update", "--check", "a2a.proto")).toMatchObject({ code: 0 });

  const after = project.snapshot();
  const changed = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  expect(changed.filter((name) => !name.startsWith("generated/"))).toEqual(["schema/a2a-schema.json"]);
  expect(after["schema/a2a-schema.json"]).not.toContain("How long it went on");

  const { paths } = JSON.parse(after["generated/openapi.json"]);
  expect(paths["/tasks/{taskId}:doze"].post.operationId).toBe("DozeTask");
  const query = paths["/tasks/{taskId}/nap"].get.parameters.filter((each) => each.in === "query");
  expect(query.map(({ name }) => name)).toEqual(["afterTick", "like.depth", "like.hours", "like.alarms"]);
  expect(Object.keys(paths).filter((path) => path.includes("dreams"))).toEqual(["/dreams:watch"]);

  project.write(
    "program.ts",
    `import type { Agent, Nap } from "./src/index.js";
    export const nap = (agent: Agent): Promise<Nap> => agent.getNap({ taskId: "t", afterTick: "1" });`,
  );
  project.write(
    "check.json",
    JSON.stringify({ extends: "./tsconfig.json", include: ["program.ts", "src", "generated"] }),
  );
  expect(await project.node("node_modules/typescript/bin/tsc", "-p", "check.json")).toMatchObject({
    code: 0,
    stdout: "",
  });
}, 120_000);
