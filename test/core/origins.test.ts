import { containsCidr } from "cidr-tools";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addressBits, inRanges } from "../../src/core/addresses.js";
import { isLoopback, isPrivate } from "../../src/core/origins.js";

const HOSTS = {
  loopback: "localhost a.localhost. 127.1 127.255.255.255 0x7f.1 [::1] [::ffff:127.0.0.1]",
  private:
    "0.0.0.0 10.255.0.1 100.64.0.0 100.127.255.255 169.254.1.1 172.16.0.0 172.31.255.255 192.168.0.1 [::] [::10.0.0.1] " +
    "[::ffff:192.168.0.1] [64:ff9b::10.0.0.1] [64:ff9b::127.0.0.1] [fc00::1] [fdff::1] [fe80::1] [fec0::1] db.internal intranet",
  public:
    "9.255.255.255 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 [::ffff:192.0.2.1] [64:ff9b::192.0.2.1] " +
    "[2001:db8::1] [fb00::1] 10.example.com 127.0.0.1.example.com localhost.example.com",
};

test.each(Object.entries(HOSTS))("%s hosts are told from the others", (kind, hosts) => {
  const kindOf = (url) => (isLoopback(url) && isPrivate(url) ? "loopback" : isPrivate(url) ? "private" : "public");
  expect(hosts.split(" ").filter((host) => kindOf(new URL(`https://${host}`)) !== kind)).toEqual([]);
});

test("an address is in a range exactly where cidr-tools says so", () => {
  const ranges = [
    "0.0.0.0/8",
    "100.64.0.0/10",
    "172.16.0.0/12",
    "[::]/96",
    "[::1]/128",
    "[64:ff9b:1::]/48",
    "[fe80::]/9",
  ];
  const octet = fc.oneof(fc.constantFrom(0, 1, 15, 16, 31, 32, 63, 64, 100, 127, 128, 172), fc.nat(255));
  const edge = fc.constantFrom(0, 1, 0x64, 0xff9b, 0xfe7f, 0xfe80, 0xfeff, 0xff00);
  const group = fc.oneof({ arbitrary: fc.constant(0), weight: 4 }, edge, fc.nat(0xffff));
  const hosts = fc.oneof(
    fc.array(octet, { minLength: 4, maxLength: 4 }).map((octets) => octets.join(".")),
    fc.array(group, { minLength: 8, maxLength: 8 }).map((groups) => `[${groups.map((n) => n.toString(16)).join(":")}]`),
  );
  const bare = (text) => text.replace(/[[\]]/g, "");
  const agrees = (host) => {
    const bits = addressBits(new URL(`http://${host}`)) ?? "";
    return ranges.every((range) => inRanges([range])(bits) === containsCidr(bare(range), bare(host)));
  };
  fc.assert(fc.property(hosts, agrees), {
    seed: 1,
    numRuns: 3000,
    examples: [["[64:ff9b:1:ffff::]"], ["[64:ff9b:2::]"]],
  });
});
