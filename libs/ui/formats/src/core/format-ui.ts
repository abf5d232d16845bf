import type { Rules, Tournament } from '@scorebook/contracts';
import type { Catalogue } from '@scorebook/ui-text';
import type { ComponentType } from 'react';
import type { Plan, PlannedRules, SetUpProps } from './plan';

/** The full key of a message or of a set of messages, such as `swiss.name`. */
export type TextKey = string;

export interface TournamentProps {
  tournament: Tournament;
}

/** A kind of event that the set-up form offers. */
export interface Preset {
  readonly id: string;
  /** Holds `label` and `hint`. */
  readonly text: TextKey;
  /** Choosing the preset always sets these, and they tell a format's presets apart. */
  readonly fixed?: Partial<PlannedRules>;
  /** These apply unless the arbiter has set them. */
  readonly usual?: Partial<PlannedRules>;
}

/** A tab of the tournament's page. */
export interface FormatTab {
  /** As the address has it. */
  readonly id: string;
  readonly label: TextKey;
  readonly View: ComponentType<TournamentProps>;
}

export interface FormatSetUp {
  readonly presets: readonly [Preset, ...Preset[]];
  /** Cells of the form's first grid. */
  readonly Fields?: ComponentType<SetUpProps>;
  /** Under "More rules". */
  readonly MoreFields?: ComponentType<SetUpProps>;
  /** What a field of two or more comes to: its rounds, byes or groups. */
  readonly Shape: ComponentType<SetUpProps>;
  /** The values to send for those of the format's own rules that depend on the rest of the plan. */
  readonly derivedRules?: (plan: Plan) => Partial<PlannedRules>;
}

/**
 * All that the screens know of a format beyond its traits, stages and groups, by which the console, the phone, the wall
 * and the printed sheets go. Every page but a live board loads these, so a part that needs the pure rules is `lazy`.
 */
export interface FormatUi {
  /** That of the pure `Format`. */
  readonly id: string;
  /** The formats of a family share one. */
  readonly messages: Catalogue;
  /** A list of tournaments does not have their rules. */
  readonly name: (rules?: Rules) => TextKey;
  /** A list of tournaments says "Round 3 of 5". */
  readonly listsRound?: true;
  /** Left out where nobody can set one up by hand. */
  readonly setUp?: FormatSetUp;
  /** The rules in words. */
  readonly Rules: ComponentType<TournamentProps>;
  /** They come before the standings. */
  readonly tabs: (tournament: Tournament) => readonly [FormatTab, ...FormatTab[]];
  /** In the console, under the results. */
  readonly ConsoleView?: ComponentType<TournamentProps>;
  /** Holds `title`, `hint` and `label` of the console's step that draws the second stage. */
  readonly nextStage?: TextKey;
}
