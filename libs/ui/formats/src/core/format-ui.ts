import type { GameChoice, NewDraft, Rules, Tournament } from '@scorebook/contracts';
import type { Catalogue } from '@scorebook/ui-text';
import type { ComponentType, ReactNode } from 'react';
import type { ListingSource } from './listing';
import type { Plan, PlannedRules, SetUpProps } from './plan';

/** The full key of a message or of a set of messages, such as `swiss.name`. */
export type TextKey = string;

export interface TournamentProps {
  tournament: Tournament;
}

export interface PlayerProps extends TournamentProps {
  /** The viewer's entrant, which for a pair or a re-entry is not the person. */
  viewerId: string;
}

export interface NowProps extends PlayerProps {
  /** What other formats show: the player's seat, or why they have no game. */
  usual: ReactNode;
  /** `usual` is a seat. */
  playing: boolean;
  /** A link onward, for the foot of the card. `usual` has it already. */
  children?: ReactNode;
}

/** The rules that most formats have. `byes` is the pairing bye, half-point byes and a late entrant's credit. */
export type CommonRule =
  'scoring' | 'tiebreaks' | 'tieRule' | 'corrections' | 'byes' | 'tables' | 'deadline' | 'checkIn' | 'length';

/** A kind of event that the set-up form offers. */
export interface Preset {
  readonly id: string;
  /** Holds `label` and `hint`. */
  readonly text: TextKey;
  /** Choosing the preset always sets these, and they tell a format's presets apart. */
  readonly fixed?: Partial<PlannedRules>;
  /** These apply unless the arbiter has set them. */
  readonly usual?: Partial<PlannedRules>;
  /** The games that it is offered for at once. For others it is folded away. By default all. */
  readonly games?: readonly string[];
  /** For a format that needs one. It applies unless the arbiter has chosen a clock. */
  readonly clock?: (kind: string) => GameChoice['clock'];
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

export interface DeadEndProps {
  /** Those of the refusal. */
  params: Readonly<Record<string, unknown>>;
  busy: boolean;
  /** Drafts the round with these rules in place of the tournament's. */
  onPair: (rules: NewDraft['rules']) => void;
  /** Names the players concerned. */
  children: ReactNode;
}

export interface FormatConsole {
  /** In place of the next step, while the tournament runs. */
  readonly Step?: ComponentType<TournamentProps>;
  /** Above the results, once the tournament has started. */
  readonly Above?: ComponentType<TournamentProps>;
  readonly Below?: ComponentType<TournamentProps>;
  /** A card of the rules tab, for those of its own that can be changed. */
  readonly Rules?: ComponentType<TournamentProps>;
  /** In place of the usual reason why a round cannot be paired. The usual ways out follow it. */
  readonly DeadEnd?: ComponentType<DeadEndProps>;
}

/** On a phone, `tournament` holds only the viewer's own fixtures and opponents. */
export interface FormatPhone {
  /** The first card, on the home page too. With `openEntry` it is also a draft's, and heads the tournament's page. */
  readonly Now?: ComponentType<NowProps>;
  /** In place of the entrant's place and tie-breaks. */
  readonly Standing?: ComponentType<PlayerProps>;
}

/** A printed sheet of the format's own. */
export interface FormatSheet {
  /** As the address has it. */
  readonly id: string;
  readonly label: TextKey;
  readonly Listing: ListingSource;
}

/**
 * All that the screens know of a format beyond its traits, stages and groups. Every page but a live board loads these,
 * so a part that is large or needs the pure rules is `lazy`.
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
  /** They come before the standings or, where there are no rounds, after them. */
  readonly tabs: (tournament: Tournament) => readonly [FormatTab, ...FormatTab[]];
  /** The set-up, the console and the phone leave these out. */
  readonly without?: readonly CommonRule[];
  /** In place of the table of points and tie-breaks: on the tournament's page, and on the wall and paper. */
  readonly standings?: { readonly tab: Omit<FormatTab, 'id'>; readonly Listing: ListingSource };
  readonly console?: FormatConsole;
  readonly phone?: FormatPhone;
  readonly sheets?: readonly FormatSheet[];
  /** Those beside the main draw that have a winner of their own. */
  readonly sideFlights?: (rules: Rules) => ('consolation' | 'last-chance')[];
  /** Holds `lateEntry` and `withdrawal`: what each does, in a sentence. */
  readonly entries?: TextKey;
  /** Holds `title`, `hint` and `label` of the console's step that draws the second stage. */
  readonly nextStage?: TextKey;
}
