import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { shared } from "../codegen/project.js";
import { ambitiousProto, EVERY_SCALAR } from "../codegen/revision.js";
import { edited, into } from "../codegen/upstream.js";
import { arbitrary } from "../support/arbitraries.js";
import { installInto, run } from "./install.js";

const project = await installInto(
  join(inject("scratch"), "languages"),
  inject("tarball"),
  "quicktype-core@27",
  "protobufjs@8",
);
writeFileSync(join(project, "a2a.proto"), edited(ambitiousProto, into("Task", "Dream dream = 95;")));

const status = { state: "TASK_STATE_DOZING", timestamp: "2026-01-01T00:00:00.123456789Z" };
const parts = [{ data: null }, { data: false }, { data: { a: [null, 2 ** 53 - 1, 1.5] } }, { text: "" }, { raw: "" }];
const numbers = Object.fromEntries(Object.entries(EVERY_SCALAR).map(([type, value]) => [`${type}Value`, value]));
const dream = { length: "1.5s", scenes: [{ status: "STATUS_VIVID", dream: { floor: 0 } }], numbers };
const tasks = [
  { id: "t", contextId: "", status, history: [], metadata: {}, artifacts: [{ artifactId: "a", parts }], dream },
  ...fc.sample(arbitrary("Task"), { seed: 7, numRuns: 100 }),
  ...recordedTasks(),
];
writeFileSync(join(project, "tasks.json"), JSON.stringify(tasks));

function recordedTasks() {
  if (!existsSync(shared())) return [];
  return readFileSync(shared("wire/python-1.1.0-rest.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ method, response }) => response.status === 200 && /^(SendMessage|(Get|List|Cancel)Tasks?)$/.test(method))
    .map(({ response }) => JSON.parse(response.body))
    .flatMap((body) => body.tasks ?? body.task ?? (body.status ? body : []));
}

// From Debian's librust-serde-json-dev, librust-serde-derive-dev and libjackson2-databind-java.
const CRATES = "/usr/share/cargo/registry";
const JARS = ["core", "databind", "annotations"].map((name) => `/usr/share/java/jackson-${name}.jar`);
const has = (tool, flag = "--version") => spawnSync(tool, [flag]).status === 0;

// Each program reads ../tasks.json into the models, and prints them as JSON again.
const LANGUAGES = {
  python: {
    isThere: has("python3"),
    out: ".",
    files: {
      "main.py": `import a2a, copy, json
tasks = [a2a.Task.from_dict(each) for each in json.load(open("../tasks.json", "rb"))]
print(json.dumps([copy.deepcopy(task).to_dict() for task in tasks]))`,
    },
    // -S leaves out installed packages: the models need only the standard library.
    run: (cwd) => run(cwd, "python3", "-S", "main.py"),
  },
  go: {
    isThere: has("go", "version"),
    out: "a2a",
    files: {
      "go.mod": "module trip\ngo 1.24\n",
      "main.go": `package main
import ("encoding/json"; "os"; "trip/a2a")
func main() {
  text, _ := os.ReadFile("../tasks.json")
  var tasks []a2a.Task
  if err := json.Unmarshal(text, &tasks); err != nil { panic(err) }
  json.NewEncoder(os.Stdout).Encode(tasks)
}`,
    },
    run: (cwd) => run(cwd, "go", "run", "."),
  },
  rust: {
    isThere: has("cargo") && existsSync(CRATES),
    out: "src",
    files: {
      "Cargo.toml": `[package]
name = "trip"
edition = "2021"
[dependencies]
serde = { version = "1", features = ["derive"] }
serde_json = { version = "1", features = ["float_roundtrip"] }`,
      ".cargo/config.toml": `source.crates-io.replace-with = "local"\nsource.local.directory = "${CRATES}"`,
      "src/main.rs": `mod a2a;
fn main() {
  let tasks: Vec<a2a::Task> = serde_json::from_slice(&std::fs::read("../tasks.json").unwrap()).unwrap();
  println!("{}", serde_json::to_string(&tasks).unwrap());
}`,
    },
    run: (cwd) => run(cwd, "cargo", "run", "--quiet"),
  },
  java: {
    isThere: has("javac") && JARS.every(existsSync),
    out: "a2a",
    files: {
      "Main.java": `public class Main {
  public static void main(String[] args) throws Exception {
    var mapper = new com.fasterxml.jackson.databind.ObjectMapper();
    mapper.writeValue(System.out, mapper.readValue(new java.io.File("../tasks.json"), a2a.Task[].class));
  }
}`,
    },
    async run(cwd) {
      const path = [".", ...JARS].join(delimiter);
      await run(cwd, "javac", "-encoding", "UTF-8", "-cp", path, "Main.java", "a2a/Converter.java");
      return run(cwd, "java", "-cp", path, "Main");
    },
  },
};

for (const [name, language] of Object.entries(LANGUAGES)) {
  test.skipIf(!language.isThere)(`${name} models write back what they read`, async () => {
    const cwd = join(project, name);
    await run(
      project,
      "npx",
      "--no",
      "typed-a2a",
      "generate",
      "a2a.proto",
      "--lang",
      name,
      "--out",
      join(cwd, language.out),
    );
    for (const [file, text] of Object.entries(language.files)) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
    }
    expect(JSON.parse(await language.run(cwd))).toEqual(tasks);
  });
}
