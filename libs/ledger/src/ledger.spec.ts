import { createHash, createHmac } from 'node:crypto';
import fc from 'fast-check';
import { canonicalJson, ChainChecker, commitTo, deriveDice, drawLot, sealEvent, type EventBody } from './index';

describe('canonical JSON', () => {
  it('sorts keys by UTF-16 code units and escapes as RFC 8785 does', () => {
    const value = {
      '\u20ac': 1,
      '\r': [true, null],
      '\ud83d\ude00': -0,
      '\ufb33': '\u0000"/',
      10: 2,
      2: 3,
      gone: undefined,
    };
    expect(canonicalJson(value)).toBe(
      '{"\\r":[true,null],"10":2,"2":3,"\u20ac":1,"\ud83d\ude00":0,"\ufb33":"\\u0000\\"/"}',
    );
  });

  it.each([0.5, 2 ** 53, NaN, '\ud800', [undefined], new Map(), 1n])('refuses %p', (value) => {
    expect(() => canonicalJson({ value })).toThrow(TypeError);
  });
});

describe('the chain', () => {
  const body: EventBody = {
    stream: 's',
    version: 1,
    type: 't',
    schema: 1,
    command: 'c',
    actor: 'a',
    at: 'now',
    data: {},
    previous: null,
  };
  const first = sealEvent(body);
  const second = sealEvent({ ...body, version: 2, previous: first.hash });

  it('hashes the canonical text', () => {
    expect(first.hash).toBe(createHash('sha256').update(first.text).digest('hex'));
  });

  it('notices an altered, a missing and a replaced event', () => {
    const altered = sealEvent({ ...body, data: { edited: true } });
    expect(new ChainChecker().check(altered, first.hash)).toMatch(/hash/);
    expect(new ChainChecker().check(second, second.hash)).toMatch(/version 2 where 1/);
    const checker = new ChainChecker();
    expect(checker.check(altered, altered.hash)).toBeNull();
    expect(checker.check(second, second.hash)).toMatch(/does not follow/);
  });
});

describe('dice', () => {
  it('follow the documented derivation', () => {
    const seed = fc.stringMatching(/^[0-9a-f]{0,64}$/);
    fc.assert(
      fc.property(seed, seed, seed, fc.nat(5000), (server, first, second, n) => {
        const bytes = createHmac('sha256', server).update(`${first}:${second}:${n}:0`).digest();
        const expected = [...bytes].filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
        expect(deriveDice({ server, players: [first, second] }, n)).toEqual(expected.slice(0, 2));
        expect(commitTo(server)).toBe(createHash('sha256').update(server).digest('hex'));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('a lot', () => {
  it('draws every item once, also from more than a byte can count', () => {
    const items = Array.from({ length: 700 }, (_, index) => index);
    const drawn = drawLot('seed', items);
    expect(drawn).not.toEqual(items);
    expect([...drawn].sort((a, b) => a - b)).toEqual(items);
    expect(drawLot('seed', items)).toEqual(drawn);
  });

  it('gives each order about the same chance', () => {
    const counts = new Map<string, number>();
    for (let seed = 0; seed < 3000; seed++) {
      const order = drawLot(String(seed), ['a', 'b', 'c']).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    for (const count of counts.values()) expect(Math.abs(count - 500)).toBeLessThan(80);
  });
});

it('escapes each character of a canonical string as JSON does', () => {
  const texts = Array.from({ length: 0x180 }, (_, code) => `a${String.fromCharCode(code)}`);
  expect(texts.map((text) => canonicalJson(text))).toEqual(texts.map((text) => JSON.stringify(text)));
});
