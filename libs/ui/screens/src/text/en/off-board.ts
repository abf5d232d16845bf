import consolePlayers from './console-players.json';
import imports from './imports.json';
import league from './league.json';
import pairings from './pairings.json';
import paper from './paper.json';
import roster from './roster.json';
import seasons from './seasons.json';
import tournamentForm from './tournament-form.json';
import wall from './wall.json';

export const offBoard = { consolePlayers, imports, league, pairings, paper, roster, seasons, tournamentForm, wall };
