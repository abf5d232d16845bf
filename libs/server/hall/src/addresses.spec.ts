import { hallAddresses, ownAddress, type Interfaces } from './addresses';

const v4 = (address: string, internal = false): Interfaces[string] => [{ address, family: 'IPv4', internal }];

const LAPTOP: Interfaces = {
  lo: v4('127.0.0.1', true),
  docker0: v4('172.17.0.1'),
  eth1: v4('203.0.113.9'),
  eth0: v4('10.0.0.4'),
  wlp2s0: [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...(v4('192.168.1.23') ?? [])],
};

describe('the addresses for the hall', () => {
  it('puts private Wi-Fi first, and virtual networks last', () => {
    expect(hallAddresses('0.0.0.0', 80, LAPTOP)).toEqual([
      'http://192.168.1.23:80',
      'http://10.0.0.4:80',
      'http://203.0.113.9:80',
      'http://172.17.0.1:80',
    ]);
  });

  it('doubts a Wi-Fi adapter that got no address', () => {
    const windows = { 'Wi-Fi': v4('169.254.3.3'), Ethernet: v4('192.168.0.7') };
    expect(hallAddresses('::', 80, windows)[0]).toBe('http://192.168.0.7:80');
  });

  it.each(['127.0.0.1', 'localhost', '::1'])('has none on %s', (host) => {
    expect(hallAddresses(host, 80, LAPTOP)).toEqual([]);
  });

  it('keeps to the one address that was asked for', () => {
    expect(hallAddresses('10.0.0.4', 80, LAPTOP)).toEqual(['http://10.0.0.4:80']);
    expect(hallAddresses('fd00::2', 80, LAPTOP)).toEqual(['http://[fd00::2]:80']);
  });

  it('opens on loopback at the computer itself', () => {
    expect(ownAddress('0.0.0.0', 80)).toBe('http://127.0.0.1:80');
  });
});
