import type { Created, Crosstable, Draft, Fixture, History, Standings } from '@scorebook/contracts';
import { Tournament } from '@scorebook/contracts';
import type { TestClub } from './test-club';

/** An arbiter's view of one tournament, kept up to date by each call. */
export class Desk {
  cup!: Tournament;

  private constructor(
    readonly test: TestClub,
    readonly id: string,
    readonly players: string[],
  ) {}

  static async draft(test: TestClub, size: number | string[], request: object | ((players: string[]) => object) = {}) {
    const players = typeof size === 'number' ? await test.members(size) : size;
    const extra = typeof request === 'function' ? request(players) : request;
    const { id } = await test.root.call<Created>('POST', 'tournaments', {
      name: 'Event',
      kind: 'chess',
      format: 'swiss',
      players,
      ...extra,
    });
    return Desk.of(test, id);
  }

  static async of(test: TestClub, id: string) {
    const cup = await test.root.get<Tournament>(`tournaments/${id}`);
    return Object.assign(
      new Desk(
        test,
        id,
        cup.entrants.map((entrant) => entrant.id),
      ),
      { cup },
    );
  }

  static async start(...setup: Parameters<typeof Desk.draft>) {
    return (await Desk.draft(...setup)).publish();
  }

  path(rest: string) {
    return `tournaments/${this.id}/${rest}`;
  }

  async do(method: string, rest: string, body?: object) {
    this.cup = Tournament.parse(await this.test.root.call(method, this.path(rest), body));
    return this;
  }

  refusal(method: string, rest: string, body?: object) {
    return this.test.root.refusal(method, this.path(rest), body);
  }

  publish(reason?: string) {
    return this.do('POST', 'rounds', { reason });
  }

  draft(method: string, body?: object) {
    return this.test.root.call<Draft>(method, this.path('draft'), body);
  }

  get open() {
    return this.cup.fixtures.filter(({ status }) => status === 'open');
  }

  round(round = this.cup.published) {
    return this.cup.fixtures.filter((fixture) => fixture.section === 'main' && fixture.round === round);
  }

  fixture(id: string) {
    return this.cup.fixtures.find((fixture) => fixture.id === id)!;
  }

  gameOf(player: string, round?: number) {
    return this.round(round).find(({ players }) => players.includes(player));
  }

  result({ id }: Pick<Fixture, 'id'>, body: object) {
    return this.do('PUT', `fixtures/${id}/result`, body);
  }

  entry(player: string, body: object) {
    return this.do('PATCH', `entries/${player}`, body);
  }

  /** The better seed wins each open game, or each is drawn. */
  async finishGames(drawn = false) {
    for (const fixture of this.open)
      await this.result(fixture, {
        winner: drawn ? null : this.cup.entrants.find(({ id }) => fixture.players.includes(id))!.id,
      });
    return this;
  }

  async nextRound() {
    return (await this.finishGames()).publish();
  }

  standings(query = '') {
    return this.test.root.get<Standings>(this.path(`standings?${query}`));
  }

  async row(player: string) {
    return (await this.test.root.get<Crosstable>(this.path('crosstable'))).rows.find((row) => row.player === player)!;
  }

  async history() {
    return (await this.test.root.get<History>(this.path('history'))).items;
  }

  download(query: string) {
    return this.test.root.get<string>(this.path(`download?${query}`));
  }
}
