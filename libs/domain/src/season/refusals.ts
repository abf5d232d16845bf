import { refuser } from '@scorebook/games-core';

export const refuseInSeason = refuser(
  {
    'season-not-found': ['missing', 'There is no such season.'],
    'season-list-not-found': ['missing', 'This season has no list for that game and category.'],
    'season-revision-not-found': ['missing', 'This list has no revision {revision}; it has {revisions}.'],
    'season-changed': [
      'conflict',
      'Someone else has changed this season since you opened it. Open it again, and repeat your change.',
    ],
    'season-published': ['conflict', 'A season with a published list stays in the record, and cannot be deleted.'],
    'season-nothing-to-publish': [
      'conflict',
      'There is nothing to publish: these lists are empty, or are published already as they stand.',
    ],
    'season-no-points': ['rule', 'First place has to earn more than 0 points.'],
    'season-points-rise': [
      'rule',
      'Place {place} would earn {points} points, more than the {above} for the place above it. List the points from first place down.',
    ],
    'season-other-points': [
      'rule',
      'Every other place would earn {points} points, more than the {above} for place {place}. Give it at most {above}.',
    ],
    'season-best-over-planned': [
      'rule',
      'The best {best} results cannot count in a season of {planned} tournaments. Count fewer, or plan more.',
    ],
    'season-minimum-over-planned': [
      'rule',
      'Nobody can make {minimum} appearances in a season of {planned} tournaments. Ask for fewer, or plan more.',
    ],
    'season-over-planned': [
      'rule',
      'The season is planned for {planned} tournaments, and {count} are chosen. Take some out, or plan more.',
    ],
    'season-unknown-tournament': ['rule', 'Tournament {number} in the list is not one of this club’s.'],
    'season-other-game': [
      'rule',
      '"{tournament}" is of another game than this season. Take it out, or make the season one for all games.',
    ],
  },
  {
    'season-not-found': 'Nincs ilyen idény.',
    'season-list-not-found': 'Ebben az idényben nincs ranglista ehhez a játékhoz és kategóriához.',
    'season-revision-not-found': 'Ennek a ranglistának nincs {revision}. változata. A változatok száma: {revisions}.',
    'season-changed':
      'Valaki más módosította az idényt, amióta megnyitottad. Nyisd meg újra, és ismételd meg a módosítást.',
    'season-published': 'Az az idény, amelynek van közzétett ranglistája, megmarad, nem törölhető.',
    'season-nothing-to-publish':
      'Nincs mit közzétenni: ezek a ranglisták üresek, vagy már ebben a formában megjelentek.',
    'season-no-points': 'Az első helyért 0-nál több pontnak kell járnia.',
    'season-points-rise':
      '{place}. hely: {points} pont járna érte, több, mint az előtte lévőért ({above}). A pontokat az első helytől lefelé sorold fel.',
    'season-other-points':
      'A többi helyért {points} pont járna, több, mint az utolsó felsoroltért ({place}. hely: {above}). Legfeljebb {above} lehet.',
    'season-best-over-planned':
      'Nem számíthat a legjobb {best} eredmény, ha az idény {planned} versenyből áll. Számíts be kevesebbet, vagy tervezz többet.',
    'season-minimum-over-planned':
      'Senkinek sem lehet {minimum} részvétele, ha az idény {planned} versenyből áll. Kérj kevesebbet, vagy tervezz többet.',
    'season-over-planned':
      'Az idény {planned} versenyből áll, de {count} van kiválasztva. Vegyél ki közülük, vagy tervezz többet.',
    'season-unknown-tournament': 'A lista {number}. eleme nem a klub versenye.',
    'season-other-game':
      'Ez a verseny más játékban zajlik, mint az idény: „{tournament}”. Vedd ki, vagy szóljon az idény minden játékra.',
  },
);
