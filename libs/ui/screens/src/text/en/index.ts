import access from './access.json';
import account from './account.json';
import clock from './clock.json';
import club from './club.json';
import common from './common.json';
import console from './console.json';
import consoleHistory from './console-history.json';
import consolePlayers from './console-players.json';
import fixtures from './fixtures.json';
import home from './home.json';
import imports from './imports.json';
import match from './match.json';
import matches from './matches.json';
import members from './members.json';
import pairings from './pairings.json';
import play from './play.json';
import replay from './replay.json';
import result from './result.json';
import rules from './rules.json';
import shell from './shell.json';
import standings from './standings.json';
import table from './table.json';
import tiebreaks from './tiebreaks.json';
import tournament from './tournament.json';
import tournamentForm from './tournament-form.json';
import tournamentRules from './tournament-rules.json';
import tournaments from './tournaments.json';
import hall from './hall.json';
import paper from './paper.json';
import phone from './phone.json';
import roster from './roster.json';
import sheets from './sheets.json';
import ratings from './ratings.json';
import player from './player.json';
import seasons from './seasons.json';
import league from './league.json';
import wall from './wall.json';

export const en = {
  ratings,
  player,
  seasons,
  league,
  wall,
  sheets,
  roster,
  phone,
  paper,
  hall,
  access,
  account,
  clock,
  club,
  common,
  console,
  consoleHistory,
  consolePlayers,
  fixtures,
  home,
  imports,
  match,
  matches,
  members,
  pairings,
  play,
  replay,
  result,
  rules,
  shell,
  standings,
  table,
  tiebreaks,
  tournament,
  tournamentForm,
  tournamentRules,
  tournaments,
};
