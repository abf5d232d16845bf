import { BlockList, isIP } from 'node:net';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');

/** Whose X-Forwarded-For is believed. Anyone else could name any address in it, and so escape the sign-in limits. */
export class TrustedProxies {
  private readonly list = new BlockList();

  add(ranges: readonly string[]): void {
    for (const [address = '', bits] of ranges.map((range) => range.split('/'))) {
      if (bits === undefined) this.list.addAddress(address, familyOf(address));
      else this.list.addSubnet(address, Number(bits), familyOf(address));
    }
  }

  includes(address: string): boolean {
    return isIP(address) > 0 && this.list.check(address, familyOf(address));
  }
}
