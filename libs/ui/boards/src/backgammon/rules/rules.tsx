import { applyStep, startingBoard, type Board, type CheckerStep } from '@scorebook/backgammon';
import type { ReactNode } from 'react';
import type { BoardCatalogue } from '../../shared/game-ui';
import { RulesPage, type Section } from '../../shared/rules/rules-page';
import { Checkers } from '../board/checkers';
import { Frame } from '../board/frame';
import type { Geometry } from '../board/geometry';
import { WIDE } from '../board/layout';
import { boardWith } from '../play/places';

const catalogue: BoardCatalogue = async (language) => (await import(`./${language}.json`)).default;

const GEOMETRY: Geometry = { ...WIDE, numberSize: 26, bottom: 0, mirrored: false };

/** The position after the light side's steps, with their traces. */
function diagram(caption: string, before: Board, ...steps: CheckerStep[]): Section['figures'] {
  const board = steps.reduce((position, step) => applyStep(position, 0, step), before);
  const drawing = (
    <svg viewBox={`0 0 ${GEOMETRY.width} ${GEOMETRY.height}`}>
      <Frame geometry={GEOMETRY} />
      <Checkers geometry={GEOMETRY} board={board} play={{ seat: 0, steps }} moving={null} heldAt={null} />
    </svg>
  );
  return [{ caption, drawing }];
}

const BLOT = boardWith({ 24: 2, 13: 5, 8: 3, 6: 5 }, { 24: 1, 18: 1, 13: 5, 8: 3, 6: 5 });
const RACE = boardWith({ 5: 3, 4: 3, 3: 3, 2: 2, 1: 2 }, { 6: 4, 5: 4, 4: 3, 3: 2, 2: 2 });

const SECTIONS: readonly Section[] = [
  { title: 'start', text: ['aim', 'opening'], figures: diagram('start', startingBoard()) },
  { title: 'moving', text: ['dice', 'closed', 'forced'], figures: diagram('point', startingBoard(), [8, 5], [6, 5]) },
  { title: 'hitting', text: ['hit', 'enter'], figures: diagram('hit', BLOT, [13, 7], [8, 7]) },
  { title: 'bearingOff', text: ['bearOff', 'gammon'], figures: diagram('bearOff', RACE, [5, 0], [3, 0]) },
  { title: 'cube', text: ['double', 'resign'] },
  { title: 'matches', text: ['match', 'unlimited'] },
];

export function Rules(): ReactNode {
  return <RulesPage catalogue={catalogue} sections={SECTIONS} />;
}
