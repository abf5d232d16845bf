import { LIMITS } from '@scorebook/games-core';
import { z } from 'zod';
import { Id } from './common';
import { OpenFormatRules } from './formats';

export const Pairing = z.object({
  pairs: z
    .array(z.tuple([Id, Id]))
    .max(LIMITS.tournamentPlayers)
    .describe('White first, in order of boards'),
  bye: Id.nullable(),
});
export type Pairing = z.infer<typeof Pairing>;

export const DraftChange = Pairing.extend({
  revision: z.int().min(0).optional().describe("The draft's, as last seen"),
});
export type DraftChange = z.infer<typeof DraftChange>;

export const NewDraft = z.object({
  round: z.enum(['next', 'current']).default('next').describe('The current round keeps its games that have begun'),
  by: z
    .enum(['rules', 'hand'])
    .default('rules')
    .describe('By hand, the next round starts empty and the current one as it was published'),
  rules: OpenFormatRules.partial()
    .optional()
    .describe("For this draft alone, such as a Keizer's shorter `rematchGap`. It then counts as made by hand"),
});
export type NewDraft = z.input<typeof NewDraft>;

const Colour = z.enum(['white', 'black']);
const Float = z.enum(['up', 'down']).nullable();

export const BoardExplanation = z
  .object({
    players: z
      .array(
        z.object({
          player: Id,
          points: z.number().describe('Before the round'),
          virtualPoints: z.number(),
          losses: z.int(),
          colours: z.array(Colour).describe('Of played games, oldest first'),
          wants: z.object({ colour: Colour, strength: z.enum(['absolute', 'strong', 'mild']) }).nullable(),
          floats: z.tuple([Float, Float, Float]).describe('In this round, the last one, and the one before'),
          rank: z.int().optional().describe('In a Keizer, before the round'),
        }),
      )
      .describe('White first; one alone for the bye'),
    colourRule: z
      .enum([
        'both-preferences',
        'stronger-preference',
        'alternation',
        'higher-ranked',
        'initial-colour',
        'fewer-whites',
        'reversed',
        'lower-ranked',
        'manual',
      ])
      .nullable(),
    passedOver: z
      .array(z.object({ player: Id, cause: z.enum(['rematch', 'forbidden-pair', 'others']) }))
      .optional()
      .describe('In a Keizer: the first few whom the higher-ranked player did not get, though they were nearer'),
  })
  .meta({ id: 'BoardExplanation' });
export type BoardExplanation = z.infer<typeof BoardExplanation>;

export const Explanations = z.object({
  boards: z.array(BoardExplanation).describe('As things stood when the round was published'),
});
export type Explanations = z.infer<typeof Explanations>;

export const Draft = Pairing.extend({
  round: z.int(),
  revision: z.int(),
  amends: z.boolean().describe('It replaces a published pairing, which needs a reason'),
  computed: Pairing.nullable().describe('What the rules gave'),
  outdated: z.boolean().describe('Results or entries have changed since. Pair again, or save it by hand'),
  locked: z.array(Id).describe('Players whose game has begun, and stays'),
  unpaired: z.array(Id).describe('Present, and on no board'),
  warnings: z
    .array(
      z.object({
        rule: z.enum(['rematch', 'forbidden-pair', 'second-bye', 'colour-clash', 'colour-run', 'unpaired']),
        players: z.array(Id),
      }),
    )
    .describe('Publishing in spite of one needs a reason'),
  boards: z.array(BoardExplanation),
}).meta({ id: 'Draft' });
export type Draft = z.infer<typeof Draft>;
