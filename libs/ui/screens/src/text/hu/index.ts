import access from './access.json';
import account from './account.json';
import clock from './clock.json';
import club from './club.json';
import common from './common.json';
import console from './console.json';
import fixtures from './fixtures.json';
import hall from './hall.json';
import home from './home.json';
import match from './match.json';
import matches from './matches.json';
import members from './members.json';
import phone from './phone.json';
import play from './play.json';
import player from './player.json';
import ratings from './ratings.json';
import record from './record.json';
import replay from './replay.json';
import result from './result.json';
import rules from './rules.json';
import sheets from './sheets.json';
import shell from './shell.json';
import standings from './standings.json';
import table from './table.json';
import tiebreaks from './tiebreaks.json';
import tournament from './tournament.json';
import tournamentRules from './tournament-rules.json';
import tournaments from './tournaments.json';
import audit from './audit.json';
import dice from './dice.json';
import operations from './operations.json';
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
  home,
  match,
  matches,
  members,
  phone,
  play,
  player,
  ratings,
  record,
  replay,
  result,
  rules,
  sheets,
  shell,
  standings,
  table,
  tiebreaks,
  tournament,
  tournamentRules,
  tournaments,
  audit,
  dice,
  operations,
  review,
  verify,
};
