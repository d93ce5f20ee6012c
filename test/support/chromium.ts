import { spawnSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The browser's path, or an empty string where there is none. */
export const CHROMIUM =
  process.env.CHROMIUM ?? spawnSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).stdout?.trim();

/** A headless Chromium that makes no requests of its own. */
export function launchChromium() {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath: CHROMIUM, args });
}
