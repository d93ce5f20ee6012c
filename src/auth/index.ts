export {
  type AuthorizationCodeOptions,
  authorizationCode,
  type LoopbackSignInOptions,
  type WebSignIn,
  type WebSignInOptions,
} from "./authorization-code.js";
export { type ClientCredentialsOptions, clientCredentials } from "./client-credentials.js";
export { type DeviceCodeOptions, type DevicePrompt, deviceCode } from "./device-code.js";
export type { OAuthOptions, OnRefreshToken } from "./options.js";
export { type RefreshTokenOptions, refreshToken } from "./refresh-token.js";
