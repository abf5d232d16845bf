import { refuser } from '@scorebook/games-core';

export const refuseDetails = refuser(
  { 'born-in-future': ['rule', 'The birth date {born} is in the future. Check the year.'] },
  { 'born-in-future': 'A születési dátum a jövőben van: {born}. Ellenőrizd az évet.' },
);
