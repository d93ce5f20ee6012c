import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished, test } from "vitest";
import { publishedProto } from "../codegen/upstream.js";
import { officialAgent } from "../support/official.js";
import { installInto, MANIFEST, run } from "./install.js";

/** A project that already has these exact versions, into which the packed package is then installed. */
async function projectWith(name: string, versions: Record<string, string>) {
  const packages = Object.entries(versions).map((entry) => entry.join("@"));
  const project = await installInto(join(inject("scratch"), name), "--save-exact", ...packages);
  await run(project, "npm", "install", "--prefer-offline", inject("tarball"));
  const versionOf = (peer) =>
    JSON.parse(readFileSync(join(project, "node_modules", peer, "package.json"), "utf8")).version;
  expect(Object.keys(versions).map(versionOf)).toEqual(Object.values(versions));
  await run(project, "npm", "ls", "--depth=1");
  return project;
}

const node = (project, program) => run(project, process.execPath, "--input-type=module", "-e", program);

/** Lists tasks twice over gRPC, so that the second request is written by a writer that was used before. */
async function listOverGrpc(project: string) {
  const agent = await officialAgent({ grpc: true });
  onTestFinished(() => agent.close());
  return node(
    project,
    `import { connect } from "typed-a2a";
    try {
      const agent = await connect("${agent.url}", { binding: "GRPC" });
      for (const text of ["a", "b", "c"]) await agent.send(text);
      for (const request of [{ pageSize: 1 }, {}]) console.log(String((await agent.listTasks(request)).tasks.length));
      await agent.close();
    } catch (error) {
      console.log(error.message);
    }`,
  );
}

test("every peer is optional, at any version", () => {
  const { peerDependencies, peerDependenciesMeta } = MANIFEST;
  for (const [peer, range] of Object.entries(peerDependencies))
    expect([peer, range, peerDependenciesMeta[peer]]).toEqual([peer, "*", { optional: true }]);
});

test("it installs beside peers that are too old, and each feature says which version it needs", async () => {
  const project = await projectWith("old-peers", {
    "@bufbuild/protobuf": "1.10.1",
    "@modelcontextprotocol/sdk": "1.25.0",
    "@opentelemetry/api": "1.0.0",
    "json-schema-to-typescript": "13.1.2",
    protobufjs: "6.11.6",
    "quicktype-core": "23.3.25",
  });
  const command = (...args) => run(project, "npx", "--no", "--", "typed-a2a", ...args);
  writeFileSync(join(project, "a2a.proto"), publishedProto());

  expect(await listOverGrpc(project)).toContain("npm install @bufbuild/protobuf@2");
  const agent = await officialAgent();
  onTestFinished(() => agent.close());
  await expect(command("mcp", "-a", agent.url)).rejects.toThrow("npm install @modelcontextprotocol/server@2");
  const generating = command("generate", "a2a.proto", "--out", "a2a");
  await expect(generating).rejects.toThrow(/npm install .*protobufjs@8/);
  await expect(generating).rejects.toThrow(/npm install .*json-schema-to-typescript@16/);
  await expect(command("generate", "--lang", "python", "--out", "py")).rejects.toThrow(
    /npm install .*quicktype-core@27/,
  );

  const traced = `
    import { connect } from "typed-a2a";
    import { tracing } from "typed-a2a/otel";
    import { mockAgent } from "typed-a2a/testing";
    const mock = await mockAgent(() => "pong");
    console.log((await (await connect(mock.url, { interceptors: [tracing()] })).send("ping")).text);
    await mock.close();`;
  expect(await node(project, traced)).toBe("pong\n");
});

test.each(["2.0.0", "2.10.0"])("gRPC works with the project's own @bufbuild/protobuf %s", async (version) => {
  const project = await projectWith(`protobuf-${version}`, { "@bufbuild/protobuf": version });
  expect(await listOverGrpc(project)).toBe("1\n3\n");
});
