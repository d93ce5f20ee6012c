import { expect, test } from "vitest";
import { fromUIMessage } from "../../src/ai/index.js";

const user = (...parts) => ({ id: "m", role: "user", parts });

test("text, files and data keep their order, and the AI SDK's own parts are left out", () => {
  const message = user(
    { type: "file", url: "data:image/png;base64,AP8=", mediaType: "image/png", filename: "a.png" },
    { type: "text", text: "" },
    { type: "step-start" },
    { type: "text", text: "Look" },
    { type: "file", url: "data:text/plain;charset=utf-8,caf%C3%A9,x", mediaType: "" },
    { type: "file", url: "data:application/octet-stream;base64,", mediaType: "", filename: "empty" },
    { type: "file", url: "https://files.test/r.pdf", mediaType: "application/pdf" },
    { type: "data-form", data: { guests: 2 } },
  );
  expect(fromUIMessage(message)).toEqual([
    { raw: "AP8=", mediaType: "image/png", filename: "a.png" },
    { text: "Look" },
    { raw: Buffer.from("café,x").toString("base64"), mediaType: "text/plain;charset=utf-8" },
    { raw: "", mediaType: "application/octet-stream", filename: "empty" },
    { url: "https://files.test/r.pdf", mediaType: "application/pdf" },
    { data: { guests: 2 } },
  ]);
});

test.each([
  [undefined, "messages.at(-1)"],
  [[user({ type: "text", text: "a" })], "messages.at(-1)"],
  [{ role: "assistant", parts: [{ type: "text", text: "a" }] }, "of the user"],
  [{ role: "user", content: "a" }, "`parts`"],
  [user({ type: "text", text: "" }), "no text, file or data"],
  [user(null), "`type`"],
  [user({ type: "text", text: 5 }), "`text` of a text part"],
  [user({ type: "file", url: "blob:https://app.test/1" }), "cannot read"],
  [user({ type: "file", url: "/uploads/1" }), "cannot read"],
  [user({ type: "file", url: "data:,%FF" }), "base64"],
])("refuses %j", (message, words) => {
  expect(() => fromUIMessage(message)).toThrow(
    expect.objectContaining({ code: "INVALID_INPUT", message: expect.stringContaining(words) }),
  );
});
