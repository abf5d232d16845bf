import access from './access.json';
import account from './account.json';
import clock from './clock.json';
import club from './club.json';
import common from './common.json';
import console from './console.json';
import fixtures from './fixtures.json';
import hall from './hall.json';
import match from './match.json';
import matches from './matches.json';
import play from './play.json';
import ratings from './ratings.json';
import record from './record.json';
import replay from './replay.json';
import result from './result.json';
import rules from './rules.json';
import sheets from './sheets.json';
import shell from './shell.json';
import table from './table.json';
import tiebreaks from './tiebreaks.json';
import tournament from './tournament.json';
import tournaments from './tournaments.json';
import audit from './audit.json';
import dice from './dice.json';
import review from './review.json';
import verify from './verify.json';

export const hu = {
  access,
  account,
  clock,
  club,
  common,
  console,
  fixtures,
  hall,
  match,
  matches,
  play,
  ratings,
  record,
  replay,
  result,
  rules,
  sheets,
  shell,
  table,
  tiebreaks,
  tournament,
  tournaments,
  audit,
  dice,
  review,
  verify,
};
