import { Raw, type FindOperator } from 'typeorm';

/** Matches the id that any of these stands for after merges. */
export function survivorOf(ids: readonly string[]): FindOperator<string> {
  // As an array, the subquery lets an OR of two such conditions use both indexes.
  return Raw((column) => `${column} = ANY(ARRAY(SELECT coalesce(merged_into, id) FROM people WHERE id = ANY(:ids)))`, {
    ids,
  });
}
