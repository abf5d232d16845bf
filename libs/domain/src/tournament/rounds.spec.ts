import { cancelRegistration, changeRules, closeCheckIn, finishEarly, register, type TournamentRequest } from '../index';
import { Event } from './testing/event';

const why = { note: 'why' };

function finishedAfterOneRound(request: Partial<TournamentRequest>) {
  const event = new Event(6, request);
  while (event.open.length > 0) event.playNext();
  event.must(finishEarly(event.decision, why));
  return event;
}

describe('after an early finish', () => {
  it.each<[Partial<TournamentRequest>, number, number]>([
    [{ format: 'swiss', rounds: 3 }, 4, 4],
    [{ format: 'swiss', rounds: 3 }, 3, 3],
    [{ format: 'swiss', rounds: 3 }, 2, 2],
    [{ format: 'lives' }, 2, 2],
    [{ format: 'round-robin' }, 5, 5],
  ])('%j reopens when %i rounds are asked for, and plays %i', (request, rounds, played) => {
    const event = finishedAfterOneRound(request);
    expect(changeRules(event.decision, { rounds }, { note: null })).toMatchObject({
      refusal: { code: 'rule-change-needs-reason' },
    });
    event.must(changeRules(event.decision, { rounds }, why));
    expect(event.state.status).toBe('running');
    expect([event.playOut().state.published, event.games.length]).toEqual([played, 3 * played]);
  });

  it('a round robin that reopens drops its play-off', () => {
    const event = finishedAfterOneRound({ format: 'round-robin', tieRule: 'play-off' });
    const playOff = () => event.state.fixtures.filter(({ section }) => section === 'play-off');
    expect(playOff()).not.toEqual([]);
    event.must(changeRules(event.decision, { rounds: 5 }, why));
    expect(playOff()).toEqual([]);
  });

  it.each([{ rounds: 1 }, { tiebreaks: ['SB'] }])('the change %j leaves it finished', (change) => {
    const event = finishedAfterOneRound({ format: 'swiss', rounds: 3 });
    event.must(changeRules(event.decision, change, why));
    expect(event.state.status).toBe('finished');
  });

  it('a stored change of rounds that reopened nothing still reopens nothing', () => {
    const event = finishedAfterOneRound({ format: 'swiss', rounds: 3 });
    event.must({ ok: true, value: [{ type: 'tournament.rules-changed', data: { rules: { rounds: 4 }, ...why } }] });
    expect(event.state).toMatchObject({ status: 'finished', closed: true });
  });
});

describe('the rounds of a Swiss with check-in', () => {
  function twelveListedAndSixHere(request: Partial<TournamentRequest>) {
    const event = new Event(4, { format: 'swiss', checkIn: true, ...request }, false);
    for (let number = 1; number <= 13; number++) event.must(register(event.state, `p${number}`, number <= 6));
    event.must(cancelRegistration(event.state, 'p13'));
    return event;
  }
  const atTheStart = ({ decision }: Event) => closeCheckIn(decision).ok && decision.state.rules.rounds;

  it('follow the list, and then those who came, if nobody has set them', () => {
    const event = twelveListedAndSixHere({});
    expect([event.state.rules.rounds, atTheStart(event)]).toEqual([5, 3]);
  });

  it('stay as they were set, in the set-up or later', () => {
    expect(atTheStart(twelveListedAndSixHere({ rounds: 2 }))).toBe(2);
    const event = twelveListedAndSixHere({});
    event.must(changeRules(event.decision, { rounds: 5 }, { note: null }));
    expect(atTheStart(event)).toBe(5);
  });
});
