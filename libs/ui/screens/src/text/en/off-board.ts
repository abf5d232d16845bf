import consolePlayers from './console-players.json';
import home from './home.json';
import imports from './imports.json';
import league from './league.json';
import members from './members.json';
import operations from './operations.json';
import pairings from './pairings.json';
import paper from './paper.json';
import phone from './phone.json';
import player from './player.json';
import roster from './roster.json';
import seasons from './seasons.json';
import standings from './standings.json';
import tournamentForm from './tournament-form.json';
import tournamentRules from './tournament-rules.json';
import wall from './wall.json';

export const offBoard = {
  consolePlayers,
  home,
  imports,
  league,
  members,
  operations,
  pairings,
  paper,
  phone,
  player,
  roster,
  seasons,
  standings,
  tournamentForm,
  tournamentRules,
  wall,
};
