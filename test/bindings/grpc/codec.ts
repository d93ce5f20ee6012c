import * as wire from "@bufbuild/protobuf/wire";
import { protocol } from "../../../generated/protocol.js";
import { decode } from "../../../src/bindings/grpc/decode.js";
import { encode } from "../../../src/bindings/grpc/encode.js";
import { layoutOf } from "../../../src/bindings/grpc/layout.js";
import type { Model } from "../../../src/core/protocol.js";

export const write = (type: string, value, model: Model = protocol) =>
  Buffer.from(encode(wire, layoutOf(model, type), value));

export const read = (type: string, bytes, depth = 256, model: Model = protocol) =>
  decode(wire, layoutOf(model, type), Buffer.from(bytes), depth);
