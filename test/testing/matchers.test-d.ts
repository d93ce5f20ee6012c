import { expect as jestExpect } from "expect";
import { expect } from "vitest";
import { type A2AMatchers, matchers } from "../../src/testing/index.js";

declare module "vitest" {
  interface Matchers<T> extends A2AMatchers<T> {}
}

declare module "expect" {
  interface Matchers<R> extends A2AMatchers<R> {}
}

expect.extend(matchers);
expect({}).toBeA2A("Task");
// @ts-expect-error: no such type
expect({}).toBeA2A("Tsak");

jestExpect.extend(matchers);
jestExpect({}).not.toBeA2A("Task", { allowUnknown: true });
// @ts-expect-error: no such type
jestExpect({}).toBeA2A("Tsak");

expect({}).toBeA2A("MessageSendParams", { version: "0.3" });
// @ts-expect-error: a type of 0.3 needs that version
expect({}).toBeA2A("MessageSendParams");
// @ts-expect-error: 0.3 has no such type
expect({}).toBeA2A("ListTasksRequest", { version: "0.3" });
