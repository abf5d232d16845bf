import type { Frame } from '@scorebook/contracts';
import fc from 'fast-check';
import { packFrames, unpackFrames } from './packed';

const leaf = fc.oneof(fc.constant(null), fc.nat(3), fc.constantFrom('w', 'b'));
const view = fc.record({
  pieces: fc.dictionary(fc.constantFrom('a1', 'b2', 'c3'), leaf, { noNullPrototype: true }),
  last: fc.oneof(leaf, fc.array(fc.array(fc.nat(3), { maxLength: 2 }), { maxLength: 4 })),
  points: fc.array(fc.nat(2)),
});
const frameOf = (shown: unknown, variations?: Frame[][]): Frame => ({
  step: null,
  position: '',
  findings: [],
  view: shown,
  variations,
});
const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

it('gives back every view, also in variations', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(view, fc.array(view, { maxLength: 3 }))), (moves) => {
      const frames = throughJson(moves.map(([own, aside]) => frameOf(own, [aside.map((each) => frameOf(each))])));
      expect(unpackFrames(throughJson(packFrames(frames)))).toEqual(frames);
    }),
  );
});
