// One instance of an app: node chat/instance.ts <Redis URL> <JSON of agents' URLs by name>

import { serve } from "@hono/node-server";
import KeyvRedis from "@keyv/redis";
import Keyv from "keyv";
import { lazyAgent } from "typed-a2a";
import { chatHandler } from "typed-a2a/ai";

const [redis, agents] = process.argv.slice(2);
const store = new Keyv({ store: new KeyvRedis(redis), ttl: 600_000 });
const user = ({ headers }) => ({ id: /user=(\w+)/.exec(headers.get("cookie") ?? "")?.[1] });
const handlers = Object.fromEntries(
  Object.entries(JSON.parse(agents)).map(([name, url]) => [name, chatHandler({ agent: lazyAgent(url), user, store })]),
);

const fetch = (request) => handlers[new URL(request.url).pathname.split("/")[2]][request.method](request);
serve({ fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => process.send(port));
process.on("disconnect", () => process.exit());
