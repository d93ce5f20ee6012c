import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { ServerCredentials } from "@grpc/grpc-js";
import { build } from "esbuild";
import { generate } from "selfsigned";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../../../src/index.js";
import { makeCertificates } from "../../support/certificates.js";
import { officialAgent } from "../../support/official.js";
import { failure } from "../../support/payloads.js";
import { cardFor, open } from "../../support/server.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));

async function start(grpc = {}) {
  const server = await officialAgent({ grpc });
  onTestFinished(() => server.close());
  const only = cardFor(server.grpc.address, "GRPC");
  const [http] = cardFor(`${server.url}/jsonrpc`).supportedInterfaces;
  return { ...server, only, first: { ...only, supportedInterfaces: [...only.supportedInterfaces, http] } };
}

describe("TLS", async () => {
  const { ca, server: identity, client } = await makeCertificates();
  const pair = { private_key: Buffer.from(identity.key), cert_chain: Buffer.from(identity.cert) };
  const secure = (isMutual: boolean) =>
    start({ credentials: ServerCredentials.createSsl(Buffer.from(ca), [pair], isMutual) });
  const echo = async (card, tls?) => (await (await open(card, { tls })).send("echo")).text;

  test.each(["127.0.0.1", "localhost", "https://localhost", "grpcs://localhost"])("reaches %s", async (host) => {
    const { grpc } = await secure(false);
    expect(await echo(cardFor(`${host}:${grpc.port}`, "GRPC"), { ca: [new TextEncoder().encode(ca)] })).toBe("echo");
  });

  test("a certificate for another address is refused", async () => {
    const { cert, private: key } = await generate([{ name: "commonName", value: "other.example" }], {
      keyType: "ec",
      algorithm: "sha256",
    });
    const pairs = [{ private_key: Buffer.from(key), cert_chain: Buffer.from(cert) }];
    const { only } = await start({ credentials: ServerCredentials.createSsl(null, pairs) });
    expect(await failure(echo(only, { ca: cert }))).toMatchObject({
      sent: false,
      cause: { code: "ERR_TLS_CERT_ALTNAME_INVALID" },
    });
  });

  test("an unknown authority is refused, unless the caller says otherwise", async () => {
    const { only } = await secure(false);
    expect(await failure(echo(only, {}))).toMatchObject({
      code: "UNREACHABLE",
      sent: false,
      message: expect.stringContaining("`tls`"),
    });
    expect(await echo(only, { rejectUnauthorized: false })).toBe("echo");
  });

  test("mutual TLS needs the client's certificate", async () => {
    const { only } = await secure(true);
    expect(await echo(only, { ca, ...client })).toBe("echo");
    expect(await failure(echo(only, { ca }))).toMatchObject({ code: "UNREACHABLE", sent: false });
    expect((await failure(echo(only, { ca, cert: client.cert, key: "not a key" }))).code).toBe("INVALID_INPUT");
  });

  test("there is no falling back to plaintext", async () => {
    expect(await failure(echo((await start()).only, { ca }))).toMatchObject({ code: "UNREACHABLE", sent: false });
  });
});

test("plaintext and credentials need the caller's word", async () => {
  // Connecting to a card opens nothing, so this host is never called.
  const remote = cardFor("grpc://agent.example:50051", "GRPC");
  expect((await failure(connect(remote))).message).toContain("allowInsecure");
  expect((await open(remote, { allowInsecure: true })).binding).toBe("GRPC");
  const { only, url } = await start();
  expect((await failure(connect(only, { auth: "secret" }))).code).toBe("NOT_ALLOWED");
  expect((await (await open(url, { auth: "secret", binding: "GRPC" })).send("echo")).text).toBe("echo");
});

test.each([{ fetch }, { dispatcher: { dispatch() {} } }])(
  "the caller's HTTP client is not bypassed unasked",
  async (own) => {
    const { only, first } = await start();
    expect((await open(first)).binding).toBe("GRPC");
    expect((await open(first, own)).binding).toBe("JSONRPC");
    expect(await failure(connect(only, own))).toMatchObject({
      code: "NOT_ALLOWED",
      message: expect.stringContaining("bypass"),
    });
    expect((await (await open(first, { ...own, binding: "GRPC" })).send("echo")).text).toBe("echo");
  },
);

describe("the built package", () => {
  const program = (cards: object[]) => `
    import { connect } from "${join(root, "dist/src/index.js").replaceAll("\\", "/")}";
    (async () => {
      for (const card of ${JSON.stringify(cards)}) {
        await connect(card).then(
          async (agent) => console.log(agent.binding, (await agent.send("echo")).text),
          (error) => console.log(error.message),
        );
      }
    })();`;
  const node = (...args: string[]) =>
    promisify(execFile)(process.execPath, args, { timeout: 20_000, env: { ...process.env, NODE_PATH: "" } });
  const bundle = (cards: object[], options) =>
    build({
      stdin: { contents: program(cards), resolveDir: root },
      bundle: true,
      logLevel: "silent",
      metafile: true,
      ...options,
    });

  test("lets an idle process exit, and warns of nothing", async () => {
    const { only } = await start();
    expect(await node("--input-type=module", "-e", program([only]).replace('from "', 'from "file://'))).toEqual({
      stdout: "GRPC echo\n",
      stderr: "",
    });
  });

  test("is bundled for Node without the protobuf package, and does without it", async () => {
    const { only, first } = await start();
    const folder = mkdtempSync(join(tmpdir(), "typed-a2a-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const outfile = join(folder, "main.cjs");
    const alias = { "@bufbuild/protobuf": "not-installed" };
    expect((await bundle([first, only], { platform: "node", outfile, alias })).warnings).toEqual([]);
    expect((await node(outfile)).stdout).toMatch(/^JSONRPC echo\n.*npm install @bufbuild\/protobuf/);
  });

  test("leaves gRPC out of a browser bundle", async () => {
    const { metafile } = await bundle([], { platform: "browser", format: "esm", write: false });
    expect(Object.keys(metafile.inputs).filter((path) => /grpc|protobuf/.test(path))).toEqual([
      expect.stringContaining("grpc/absent.js"),
    ]);
  });
});
