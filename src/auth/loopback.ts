import type { Server } from "node:http";
import { Scope } from "../core/abort.js";
import { A2AError } from "../core/errors.js";
import { bareHost, parseUrl } from "../core/origins.js";
import { newProof, redeemCode, signInPage } from "./pkce.js";
import type { AuthServer, Tokens } from "./server.js";
import type { SignIn } from "./sign-in.js";

const SIGN_IN_MS = 10 * 60_000;

/** Starts a sign-in whose browser comes back to a listener on this machine (RFC 8252). */
export async function signInOnLoopback(
  server: AuthServer,
  address: string,
  parameters: Record<string, string>,
  onPrompt: (prompt: { url: string }) => unknown,
): Promise<SignIn> {
  const proof = newProof();
  const redirect = new URL(address);
  const { listener, port } = await listenAt(redirect);
  // A server compares this with the registered address as text, and URL would add a slash to an empty path.
  const redirectUri = address.replace(/^(http:\/\/[^/?#]+?)(:\d*)?(?=[/?#]|$)/i, `$1:${port}`);
  const close = (): void => {
    clearTimeout(expiry);
    listener.close();
  };
  const expiry = setTimeout(close, SIGN_IN_MS).unref();
  let hasReturned = false;
  const tokens = new Promise<Tokens>((resolve) => {
    listener.on("request", (request, response) => {
      const reply = (status: number, text: string): void =>
        void response.writeHead(status, { "content-type": "text/plain; charset=utf-8", connection: "close" }).end(text);
      const url = parseUrl(request.url ?? "", redirect);
      // Any page in the browser can reach this port, so a stray request must not end the sign-in.
      if (hasReturned || url?.pathname !== redirect.pathname || url.searchParams.get("state") !== proof.state)
        return reply(404, "No sign-in is waiting here.");
      hasReturned = true;
      close();
      const redeeming = redeemCode(server, redirectUri, proof, url.searchParams);
      resolve(redeeming);
      redeeming.then(
        () => reply(200, "You are signed in, and can close this page."),
        () => reply(400, "The sign-in failed. The program that asked for it says why."),
      );
    });
  });
  tokens.catch(() => {});
  const url = await signInPage(server, redirectUri, proof, parameters);
  return {
    server,
    expiresAt: Date.now() + SIGN_IN_MS,
    prompt: () => hasReturned || onPrompt({ url }),
    wait(signal): Promise<Tokens> {
      const scope = new Scope(signal);
      return scope.race(tokens).finally(() => scope.end());
    },
    close,
  };
}

/** An address with no port gets a free one. */
async function listenAt(redirect: URL): Promise<{ listener: Server; port: number }> {
  // Not an import, so that the other grants can be bundled for a runtime with no node:http.
  const http = globalThis.process?.getBuiltinModule?.("node:http");
  if (!http) throw new A2AError("INVALID_INPUT", "`onPrompt` needs node:http. Use `begin` and `finish` here.");
  // The listener alone does not keep the process alive: a call that waits for it does.
  const listener = http
    .createServer()
    .on("connection", (socket) => socket.unref())
    .unref();
  await new Promise<void>((resolve, reject) => {
    listener.on("error", (cause) =>
      reject(new A2AError("INVALID_INPUT", `Cannot listen at \`redirectUri\`: ${cause.message}.`, { cause })),
    );
    listener.listen(Number(redirect.port), bareHost(redirect), resolve);
  });
  const address = listener.address();
  return { listener, port: typeof address === "object" && address ? address.port : Number(redirect.port) };
}
