import { parseUrl } from "../core/origins.js";

const TENANT_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/**
 * Microsoft Entra takes an alias such as `common` or a domain as the first segment of its address, but calls itself by
 * the tenant's id or by `{tenantid}`. This gives the issuer with the alias that `asked` uses, and any other as it is.
 */
export function withTenantAlias(issuer: URL, asked: URL): URL {
  const [, tenant = "", ...rest] = issuer.pathname.split("/");
  const [, alias = ""] = asked.pathname.split("/");
  const isTenant = tenant === encodeURIComponent("{tenantid}") || TENANT_ID.test(tenant);
  return isTenant && alias && !TENANT_ID.test(alias) ? new URL([issuer.origin, alias, ...rest].join("/")) : issuer;
}

/** True if the `iss` of a redirect names the expected issuer. A URL cannot keep whether a last slash was typed. */
export function isSameIssuer(iss: string, expected: string): boolean {
  const [claimed, asked] = [parseUrl(iss), parseUrl(expected)];
  if (!claimed || !asked) return false;
  return withTenantAlias(claimed, asked).href.replace(/\/$/, "") === asked.href.replace(/\/$/, "");
}
