import { type Attempt, type Channel, type ChannelCall, type Policy, withPolicy } from "../core/channel.js";
import { A2AError } from "../core/errors.js";
import { basePath } from "../core/origins.js";
import { overHttp } from "./over-http.js";
import { fillPath, queryOf, routesOf } from "./routes.js";
import type { BindingSettings } from "./settings.js";

export function rest(settings: BindingSettings): Channel {
  const { url, protocol } = settings;
  const routes = routesOf(protocol.methods);
  const base = basePath(url);
  const fixedQuery = url.search ? [url.search.slice(1)] : [];
  const unwrap = (reply: unknown): unknown => reply;
  const channel = overHttp(settings, ({ method, request }) => {
    const [verb] = method.verbs;
    const { path, rest } = fillPath(routes, method, request);
    const hasBody = verb !== "GET" && verb !== "DELETE";
    const query = (hasBody ? fixedQuery : [...fixedQuery, ...queryOf(rest)]).join("&");
    const body = hasBody ? JSON.stringify(request) : undefined;
    return { verb, path: base + path + (query && `?${query}`), body, queryFields: hasBody ? undefined : rest, unwrap };
  });
  return withPolicy(channel, findVerb());
}

/** Where the specification gives a route two verbs, a server may have either. The one that works is remembered. */
function findVerb(): Policy {
  const working = new Map<string, string>();

  async function tryVerbs<T>(
    call: ChannelCall,
    attempt: Attempt<T>,
    [verb = "", ...others]: readonly string[],
  ): Promise<T> {
    try {
      const opened = await attempt({ ...call, method: { ...call.method, verbs: [verb] } });
      working.set(call.method.name, verb);
      return opened;
    } catch (error) {
      if (others.length === 0 || !lacksRoute(error)) throw error;
      return tryVerbs(call, attempt, others).catch((later: unknown) =>
        Promise.reject(lacksRoute(later) ? error : later),
      );
    }
  }

  return (call, attempt) => {
    if (call.method.verbs.length === 1) return attempt(call);
    const known = working.get(call.method.name);
    return tryVerbs(call, attempt, known ? [known] : call.method.verbs);
  };
}

function lacksRoute(error: unknown): boolean {
  if (!(error instanceof A2AError)) return false;
  // An agent that has the route gives the reason for its refusal in a list of details.
  const hasReason = Array.isArray(error.details);
  return error.code === "METHOD_NOT_FOUND" || ([404, 405, 501].includes(error.status ?? 0) && !hasReason);
}
