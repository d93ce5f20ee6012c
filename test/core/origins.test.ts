import { expect, test } from "vitest";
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
