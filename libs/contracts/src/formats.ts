import { FORMAT_RULES, type FormatRules as OwnRules } from '@scorebook/formats';
import type { RuleSpec } from '@scorebook/formats-core';
import { z } from 'zod';
import { Id } from './common';

function valueOf(spec: RuleSpec): z.ZodType {
  switch (spec.type) {
    case 'flag':
      return z.boolean();
    case 'count':
      return z.int().min(spec.min).max(spec.max);
    case 'choice':
      return z.union(spec.values.map((value) => z.literal(value)));
    case 'option':
      return z.enum(spec.values);
    case 'length':
      return z.int().min(1);
  }
}

function schemaOf(spec: RuleSpec): z.ZodType {
  const value = valueOf(spec);
  return (spec.always ? value : value.optional()).describe(spec.description);
}

type Shape = {
  [Name in keyof OwnRules]-?: undefined extends OwnRules[Name]
    ? z.ZodOptional<z.ZodType<NonNullable<OwnRules[Name]>, NonNullable<OwnRules[Name]>>>
    : z.ZodType<OwnRules[Name], OwnRules[Name]>;
};

/** The formats' own rules, as their modules describe them. */
export const FormatRules = z.object(
  Object.fromEntries(Object.entries(FORMAT_RULES).map(([name, spec]) => [name, schemaOf(spec)])) as Shape,
);

/** Those of them that can be changed while a tournament runs. */
export const OpenFormatRules = z.object(
  Object.fromEntries(
    Object.entries(FORMAT_RULES).flatMap(([name, spec]) => (spec.open ? [[name, schemaOf(spec)]] : [])),
  ) as Shape,
);

export const TieRule = z.enum(['shared', 'play-off', 'lot']);

export const Traits = z
  .object({
    bracket: z.boolean().describe('A match opens when those that feed it are decided, and needs a winner'),
    byRounds: z.boolean().describe('Rounds are published one at a time'),
    paired: z.boolean().describe('Each round is paired from the results so far'),
    openEnded: z.boolean().describe('The number of rounds is only a limit'),
    anyOrder: z.boolean().describe('All fixtures open at the start, and their players agree when to meet'),
    continuous: z.boolean().describe('It has no rounds: fixtures are added while it runs, all to round 1'),
    openEntry: z.boolean().describe('Any member may join, before the start or after it'),
    absences: z.boolean().describe('A missed round is excused, unexcused or for the club'),
    rankValues: z.boolean().describe('Scores come from the values of ranks'),
    allPlayAll: z.boolean().describe('The players of a table have the same opponents'),
    fromFile: z.boolean().describe('Its games come from a file, without colours or boards'),
    trf: z.boolean().describe('It can be downloaded as a TRF file'),
    tieRules: z.array(TieRule).describe('Those that may be chosen, the default first'),
  })
  .meta({ id: 'Traits' });
export type Traits = z.infer<typeof Traits>;

export const Stage = z
  .object({
    format: z.string(),
    traits: Traits,
    rounds: z
      .object({ first: z.int(), last: z.int() })
      .describe('Rounds are numbered through all stages. Before the start, as the field now stands'),
    drawn: z.boolean().describe('Its players are known'),
    begun: z.boolean().describe('One of its matches has been begun or decided'),
    groups: z.array(z.object({ name: z.string(), players: z.array(Id), advance: z.int().describe('How many go up') })),
  })
  .meta({ id: 'Stage' });
export type Stage = z.infer<typeof Stage>;
