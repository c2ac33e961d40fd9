import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { BlockList, isIP, type LookupFunction } from "node:net";
import { ForwardProxy } from "../transports/http/proxy.js";

type Zone = "public" | "private" | "loopback" | "link-local";
type Resolver = (hostname: string) => Promise<LookupAddress[]>;

export interface Resolved {
  /** Empty when the name does not resolve. */
  readonly addresses: readonly LookupAddress[];
  readonly zones: readonly Zone[];
}

/** A URL that is not contacted. The message reads on after the URL. */
export class OffLimits extends Error {}

const RANGES: [Zone, BlockList][] = [
  ["loopback", ranges("127.0.0.0/8 0.0.0.0/8 ::/127")],
  // Cloud providers serve a machine's own credentials in these.
  ["link-local", ranges("169.254.0.0/16 fe80::/10 fd00:ec2::/32 100.100.100.200/32")],
  ["private", ranges("10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 100.64.0.0/10 192.0.0.0/24 198.18.0.0/15 224.0.0.0/3")],
  ["private", ranges("fc00::/7 fec0::/10 ff00::/8 64:ff9b:1::/48 ::/96")],
];

/** Nobody may send the checker further inward than they are themselves. */
const MAY_NAME: Record<Zone, readonly Zone[]> = {
  public: ["public"],
  private: ["public", "private"],
  loopback: ["public", "private", "loopback"],
  "link-local": ["public", "link-local"],
};

function ranges(subnets: string): BlockList {
  const list = new BlockList();
  for (const [address = "", bits] of subnets.split(" ").map((subnet) => subnet.split("/"))) {
    list.addSubnet(address, Number(bits), isIP(address) === 4 ? "ipv4" : "ipv6");
    // A NAT64 gateway reaches an IPv4 address under this prefix.
    if (isIP(address) === 4) list.addSubnet(`64:ff9b::${address}`, 96 + Number(bits), "ipv6");
  }
  return list;
}

function zoneOf({ address, family }: LookupAddress): Zone {
  return RANGES.find(([, list]) => list.check(address, family === 4 ? "ipv4" : "ipv6"))?.[0] ?? "public";
}

export async function locate(
  host: string,
  resolve: Resolver = (name) => lookup(name, { all: true }),
): Promise<Resolved> {
  const address = host.replace(/^\[|]$/g, "");
  const family = isIP(address);
  const addresses = family ? [{ address, family }] : await resolve(host).catch(() => []);
  return { addresses, zones: addresses.length > 0 ? addresses.map(zoneOf) : ["public"] };
}

/**
 * Decides where a server's metadata and redirects may lead. Each name is resolved once, and sockets go only to the
 * addresses that were judged, so a second answer from DNS changes nothing.
 */
export class Guard {
  readonly #locate: (host: string) => Promise<Resolved>;
  readonly #places = new Map<string, Promise<Resolved>>();
  readonly #admitted = new Set<string>();

  constructor(home: URL, locator: (host: string) => Promise<Resolved> = locate) {
    this.#locate = locator;
    this.trust(home);
  }

  /** For a URL that the user gave, or that has passed `check`. */
  trust({ origin }: URL): void {
    this.#admitted.add(origin);
  }

  knows({ origin }: URL): boolean {
    return this.#admitted.has(origin);
  }

  /** @throws {OffLimits} */
  async check(url: URL, namedBy: URL): Promise<void> {
    if (!/^https?:$/.test(url.protocol)) throw new OffLimits("is no HTTP URL");
    if (this.knows(url)) return;
    const [target, namer] = await Promise.all([this.#place(url.hostname), this.#place(namedBy.hostname)]);
    // A proxy resolves names by itself, so our own answer says nothing about who has spoken.
    const speaksFrom: readonly Zone[] = ForwardProxy.for(namedBy) && !isIP(namedBy.hostname) ? ["public"] : namer.zones;
    const inward = target.zones.find((zone) => speaksFrom.some((own) => !MAY_NAME[own].includes(zone)));
    if (inward) throw new OffLimits(`is at a ${inward} address, to which ${namedBy.host} may not send the checker`);
    const isReachable = target.addresses.length > 0 || ForwardProxy.for(url) !== undefined;
    if (url.protocol === "http:" && isReachable && target.zones.includes("public"))
      throw new OffLimits("is plain HTTP on a public network, where no credential may go");
  }

  /** For the sockets to admitted origins. */
  readonly lookup: LookupFunction = (hostname, { all }, callback) => {
    void this.#place(hostname).then(({ addresses: [first, ...rest] }) => {
      if (!first) return callback(Object.assign(new Error(`${hostname} does not resolve`), { code: "ENOTFOUND" }), []);
      return all ? callback(null, [first, ...rest]) : callback(null, first.address, first.family);
    });
  };

  #place(hostname: string): Promise<Resolved> {
    const place = this.#places.get(hostname) ?? this.#locate(hostname);
    this.#places.set(hostname, place);
    return place;
  }
}
