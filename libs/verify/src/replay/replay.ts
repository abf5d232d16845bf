import { belongsTo, idOf, match, streamOf, tournament } from '@scorebook/domain';
import { ClubJudge, type ClubOutcome } from './club/club-judge';
import { Damage, type Place } from '../fault';
import type { Entry } from '../files/event-reader';
import type { SignedLog } from '../files/signed-log';
import type { MissingLink } from './dice-checker';
import type { Commit } from './entries';
import { MatchJudge } from './match-judge';
import { matchOutcome, tournamentOutcome, type MatchOutcome, type TournamentOutcome } from './outcomes';
import { labelled, type PairingRemark } from './pairings/remarks';
import { newTally, type Tally } from './tally';
import { TournamentJudge } from './tournament-judge';

export interface Replayed {
  readonly tally: Tally;
  readonly missingLinks: readonly MissingLink[];
  readonly match: MatchOutcome | null;
  readonly tournaments: TournamentOutcome[];
  readonly pairings: PairingRemark[];
  readonly club: ClubOutcome | null;
}

function isSameCommit({ body: first }: Entry, { body: second }: Entry): boolean {
  return first.stream === second.stream && first.command === second.command && first.at === second.at;
}

/** Plays a log's matches and tournaments again. It goes on after a fault, in order to name the earliest. */
export class Replay {
  private readonly tally = newTally();
  private readonly matches = new Map<string, MatchJudge>();
  private readonly tournaments = new Map<string, TournamentJudge>();
  private readonly broken = new Set<string>();
  private commit: [Entry, ...Entry[]] | null = null;
  private earliest: Damage | null = null;
  private club: ClubJudge | null = null;

  /** Ratings, seasons and prizes follow only from a whole log. */
  expectWholeLog(): void {
    this.club = new ClubJudge(this.tally);
  }

  take(entry: Entry): void {
    if (this.commit && isSameCommit(this.commit[0], entry)) return void this.commit.push(entry);
    if (this.commit) this.judge(this.commit);
    this.commit = [entry];
  }

  /** Throws the earliest `Damage`, if there was any. */
  end(log: SignedLog): Replayed {
    const { subject, seeds, unverifiedLabels: labels } = log;
    const { tally, matches } = this;
    if (this.commit) this.judge(this.commit);
    const tournaments: TournamentOutcome[] = [];
    for (const [stream, judge] of this.earliest ? [] : this.tournaments) {
      this.attempt({ line: 1, stream }, () => {
        for (const damage of judge.disagreements((id) => matches.get(streamOf(match, id))?.state ?? null))
          this.note(damage);
        if (judge.state && judge.state.status !== 'discarded') tournaments.push(tournamentOutcome(judge.state, labels));
      });
    }
    for (const [stream, { dice, state }] of this.earliest ? [] : matches) {
      tally.unrevealedDraws += dice.waiting;
      tally.lostDraws += dice.lost;
      if (seeds && state) this.attempt({ line: 1 }, () => dice.requireKept(seeds.get(state.id), state, stream));
    }
    const state = matches.get(subject ?? '')?.state;
    const outcome = state && this.attempt({ line: 1 }, () => matchOutcome(state, labels));
    const club = this.earliest ? null : this.club?.end(log, (place, work) => this.attempt(place, work));
    if (this.earliest) throw this.earliest;
    const pairings = [...this.tournaments].flatMap(([stream, judge]) =>
      judge.pairings.remarks.map((remark) => labelled(remark, idOf(stream), labels)),
    );
    const missingLinks = [...matches.values()].flatMap(({ dice }) => dice.missingLinks).sort((a, b) => a.line - b.line);
    return { tally, missingLinks, match: outcome ?? null, tournaments, pairings, club: club ?? null };
  }

  private judge(commit: Commit): void {
    const [[{ stream }], { club }] = [commit, this];
    if (belongsTo(match, stream)) {
      const judge = this.matches.get(stream) ?? new MatchJudge(this.tally);
      this.matches.set(stream, judge);
      const passed = this.follow(commit, (entry, index) => judge.take(commit, index, entry));
      const last = commit.at(-1) ?? commit[0];
      const reached = judge.state;
      if (passed === commit.length) this.attempt(last, () => judge.endCommit(last));
      if (passed === commit.length) this.attempt(last, () => club?.followMatch(commit, reached, judge.state));
      const reveal = commit.slice(passed).find(({ type }) => type === 'match.dice-revealed');
      if (reveal) this.attempt(reveal, () => judge.reveal(reveal));
    } else if (belongsTo(tournament, stream)) {
      const judge =
        this.tournaments.get(stream) ??
        new TournamentJudge(this.tally, (id) => this.matches.get(streamOf(match, id))?.state ?? null);
      this.tournaments.set(stream, judge);
      this.follow(commit, (entry) => {
        const taken = judge.take(entry);
        club?.followTournament(entry, judge.state);
        return taken;
      });
    } else if (club?.judges(stream)) {
      this.follow(commit, (entry) => club.take(entry));
    }
    club?.endCommit(commit);
  }

  /** Checks a commit's events up to the first fault, and returns how many passed. */
  private follow(commit: Commit, take: (entry: Entry, index: number) => number): number {
    let index = 0;
    for (let entry; (entry = commit[index]) && !this.broken.has(entry.stream);) {
      const next = entry;
      index +=
        this.attempt(next, () => {
          if (next.body.schema !== 1) throw new Damage(next, 'newer-rules');
          return take(next, index);
        }) ?? 0;
    }
    return index;
  }

  /** The rules trust their input, so anything that they throw means an event that no honest server wrote. */
  private attempt<Value>(place: Place, work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      this.broken.add(place.stream ?? '');
      this.note(error instanceof Damage ? error : new Damage(place, 'malformed-event'));
      return undefined;
    }
  }

  private note(damage: Damage): void {
    if (!this.earliest || (damage.fault.line ?? 0) < (this.earliest.fault.line ?? 0)) this.earliest = damage;
  }
}
