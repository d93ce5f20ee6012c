import { getSystemErrorMap } from "node:util";
import { wordsOf } from "../core/words.js";

export const EXIT = { ok: 0, failed: 1, misuse: 2, unreachable: 3, unauthenticated: 4, timedOut: 5 } as const;

/** The CLI specification's own codes, each with its exit status. */
export const LOCAL_ERRORS = {
  USAGE: EXIT.misuse,
  CARD_NOT_FOUND: EXIT.unreachable,
  CARD_INVALID: EXIT.failed,
  UNREACHABLE: EXIT.unreachable,
  CREDENTIALS_MISSING: EXIT.unauthenticated,
  AUTH_FAILED: EXIT.unauthenticated,
  TIMEOUT: EXIT.timedOut,
  INTERNAL: EXIT.failed,
} as const;

export type LocalCode = keyof typeof LOCAL_ERRORS;

/** A failure as the command reports it. */
export class Failure extends Error {
  readonly code: string;
  readonly exitCode: number;
  hint: string | undefined;
  a2aCode: number | undefined;

  constructor(code: string, exitCode: number, message: string, hint?: string) {
    super(message);
    this.code = code;
    this.exitCode = exitCode;
    this.hint = hint;
  }
}

export function failure(code: LocalCode, message: string, hint?: string): Failure {
  return new Failure(`A2ACLI_ERR_${code}`, LOCAL_ERRORS[code], message, hint);
}

export function usageError(message: string, hint?: string): Failure {
  return failure("USAGE", message, hint);
}

/** Whatever was thrown, as a failure to report. */
export function asFailure(error: unknown): Failure {
  return error instanceof Failure ? error : failure("INTERNAL", wordsOf(error));
}

/** Why a system call failed, such as "no space left on device (ENOSPC)". */
export function systemReason(error: unknown): string {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  return `${getSystemErrorMap().get(errno)?.[1] ?? "it failed"} (${code})`;
}
