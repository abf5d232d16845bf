import fc from 'fast-check';
import { findFormat, formatRulesFor } from '@scorebook/formats';
import { setUpTournament, type TournamentRequest } from '../../index';
import { partnerOf, type Step } from './steps';

/** Any set-up of the format, and any run of results, forfeits, corrections and changes of the field. */
export function runsOf(format: string) {
  const played = findFormat(format)!;
  const { rankValues, absences, continuous, tieRules } = played.traits(formatRulesFor(played, {}, 1));
  const choices = Object.entries(played.rules).flatMap(([name, spec]): [string, fc.Arbitrary<unknown>][] => {
    if (spec.type === 'option') return [[name, fc.constantFrom(undefined, ...spec.values)]];
    return spec.type === 'flag' ? [[name, fc.boolean()]] : [];
  });
  const requests = fc
    .record({
      size: fc.integer({ min: 2, max: 40 }),
      doubles: continuous ? fc.constant(false) : fc.constantFrom(false, false, true),
      draw: fc.constantFrom('seeded', 'lot'),
      drawRule: fc.constantFrom('replay', 'higher-seed', 'second-player', 'lot'),
      tieRule: fc.constantFrom(...tieRules),
      corrections: rankValues ? fc.constant('immediate' as const) : fc.constantFrom('immediate', 'fide'),
      tables: fc.constantFrom(null, 1, 3),
      ...Object.fromEntries(choices),
      ...(played.reEntry && { reEntries: fc.nat(2) }),
      ...('rematchGap' in played.rules && { rematchGap: fc.nat(4), rounds: fc.integer({ min: 1, max: 8 }) }),
    })
    .map(({ size, doubles, ...rules }) => {
      const players = Array.from({ length: size }, (_, index) => `p${index + 1}`);
      const partners = doubles ? Object.fromEntries(players.map((player) => [player, partnerOf(player)])) : undefined;
      return { kind: 'chess', format, players, partners, ...rules } as TournamentRequest;
    })
    // Some options contradict each other.
    .filter((request) => setUpTournament(null, request).ok);
  const steps = fc.record({
    what: fc.constantFrom<Step['what']>(
      ...Array<'result'>(12).fill('result'),
      ...([
        'forfeit',
        'forfeit',
        'correct',
        'correct',
        'undo',
        'withdrawn',
        'active',
        'disqualified',
        'enter',
      ] as const),
      ...Array<'advance'>(continuous ? 16 : 0).fill('advance'),
      ...Array<'absence'>(absences ? 4 : 0).fill('absence'),
      ...Array<'re-enter'>(played.reEntry ? 4 : 0).fill('re-enter'),
      'cancel',
    ),
    pick: fc.nat(1000),
    side: fc.constantFrom(0, 1, 0, 1, null),
    policy: fc.constantFrom('keep', 'void'),
  });

  return { requests, runs: fc.array(steps, { maxLength: 60, size: 'max' }) };
}
