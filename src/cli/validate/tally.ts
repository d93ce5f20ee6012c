/** What a run has checked. */
export class Tally {
  total = 0;
  /** How many payloads of each type, by version. An error or an empty result has the version "". */
  readonly payloads = new Map<string, Record<string, number>>();
  /** HAR entries that are not A2A, or were saved without their bodies. */
  skipped = 0;

  count(type: string, version = ""): void {
    const types = this.payloads.get(version) ?? {};
    this.payloads.set(version, types);
    types[type] = (types[type] ?? 0) + 1;
    this.total++;
  }
}
