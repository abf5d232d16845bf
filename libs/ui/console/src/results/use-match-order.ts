import type { Tournament } from '@scorebook/contracts';
import { isBoard, openBoards, type Board } from '@scorebook/ui-fixtures';
import { useState } from 'react';

function byUrgency(a: Board, b: Board): number {
  const tableOf = ({ table }: Board): number => table ?? Number.MAX_SAFE_INTEGER;
  return Number(b.overdue) - Number(a.overdue) || tableOf(a) - tableOf(b);
}

/**
 * The open matches, overdue ones and those at a table first, and then the finished ones. A match keeps its place once it
 * is listed and a new one joins at the end, since a result calls other matches while the next key is already on its way.
 */
export function useMatchOrder(tournament: Tournament): Board[] {
  const [listed, setListed] = useState<readonly string[]>([]);
  const open = new Map(
    openBoards(tournament)
      .toSorted(byUrgency)
      .map((board) => [board.id, board]),
  );
  const order = [...new Set([...listed, ...open.keys()])];
  if (order.length > listed.length) setListed(order);

  const done = tournament.fixtures.filter(isBoard).filter(({ status }) => status === 'done');
  return [...order.flatMap((id) => open.get(id) ?? []), ...done.toReversed()];
}
