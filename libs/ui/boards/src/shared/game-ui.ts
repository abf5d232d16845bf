import type { Action, GameChoice } from '@scorebook/contracts';
import type { BoardRules, BySeat, Seat } from '@scorebook/games-core';
import type { Language } from '@scorebook/messages';
import type { AbstractIntlMessages } from 'next-intl';
import type { ComponentType, ReactNode } from 'react';
import type { Position, Size } from './board/measures';

export type Sound = 'move' | 'capture' | 'dice' | 'end';

/** A match's result in force. A ruling, a concession or a flag can end a match without a trace on the board. */
export interface Ending {
  /** Null for a draw, and undefined where there is no score, as after an annulment. */
  readonly winner: Seat | null | undefined;
  readonly text: string;
}

/** A board's drawing, for what is laid over it. Places have the names that the game's `FreePlay` gives them. */
export interface Surface extends Size {
  /** About the width of a place. */
  readonly unit: number;
  centreOf(place: string): Position | undefined;
  placeAt(position: Position): string | undefined;
}

export interface Studying {
  /** Stands first among the table's buttons. */
  readonly control: ReactNode;
  overlay(surface: Surface): ReactNode;
}

export interface TableProps {
  /** What the game's `view` returned. */
  readonly view: unknown;
  readonly names: BySeat<string>;
  /** The seat shown nearest the viewer. */
  readonly bottom: Seat;
  /** Backgammon: home on the left. */
  readonly mirrored: boolean;
  readonly toAct: Seat | null;
  /** Given with the last position of a match that is over. */
  readonly ending?: Ending | null;
  /** What this viewer may post for each seat: nothing for spectators and in a replay, both on one device. */
  readonly actions: BySeat<readonly Action[]>;
  /** Resolves to false when the action was refused, and the table then rolls back. */
  onAction(seat: Seat, action: Action): Promise<boolean>;
  /** A slot in each player's bar, for a clock, say. */
  readonly seatExtras?: BySeat<ReactNode>;
  /** The viewer's seat in a live match between two devices, which allows premoves. */
  readonly ownSeat?: Seat | null;
  /** Called as such a thing is shown. The audio and its muting belong to the screen. */
  onSound?(kind: Sound): void;
  /** Nobody is playing, as when a score sheet is typed in: there are no offers, and no field for a move. */
  readonly transcribing?: boolean;
  /** On the analysis board, which also runs backwards and may go on from a finished game. */
  readonly studying?: Studying;
}

export interface SettingsFieldsProps {
  readonly value: GameChoice;
  onChange(value: GameChoice): void;
  /** A tournament has no open-ended play, and its form asks for the length round by round. */
  readonly tournament?: boolean;
}

export interface PositionDetailsProps {
  readonly view: unknown;
}

export interface PositionEditorProps extends Pick<TableProps, 'view' | 'names' | 'bottom'> {
  /** Of the form field that holds the position, as the game's transcriber reads it. Empty while it cannot be one. */
  readonly name: string;
  /** A move was made in the view's position, so the other side is likely to be next. */
  readonly turnPasses: boolean;
}

export interface RulesProps {
  readonly variant: string;
}

/** Loads a game's wording in one language. */
export type BoardCatalogue = (language: Language) => Promise<AbstractIntlMessages>;

/** All that the screens know of a game. Its wording is in `boardMessages`, under its kind. */
export interface GameUi {
  readonly kind: string;
  readonly messages: BoardCatalogue;
  /** The first is the default. Each is named under `variants.<id>`. */
  readonly variants: readonly string[];
  /** The variants in which the first seat has Black. */
  readonly blackStarts?: readonly string[];
  /** Loads on first use, as `Rules` does, and brings its own placeholder. */
  readonly Table: ComponentType<TableProps>;
  /** Fetches the rules in force, by which a live board follows the moves. */
  loadRules(): Promise<BoardRules>;
  /** The body of a rules page, with headings from the second level down. */
  readonly Rules: ComponentType<RulesProps>;
  /** `numbered` pairs up the steps of code `move` by their params `move`, `number` and `side`. */
  readonly moveList: 'turns' | 'numbered';
  /** A recorded move in one of the notations of the game's score sheets, where it has several. */
  spell?(move: string, notation: string): string;
  readonly usualClock: 'increment' | 'delay';
  /** Takes points, which may have a half. */
  formatScore(points: number): string;
  /** The counts of the game's `figures` that a player's page shows. Each is named under `figures.<name>`. */
  readonly figures?: readonly { readonly name: string; readonly outOf?: readonly string[] }[];
  /** A match always has a winner. */
  readonly drawless?: boolean;
  readonly mirrorable: boolean;
  readonly SettingsFields: ComponentType<SettingsFieldsProps>;
  readonly defaultChoice: GameChoice;
  /** The usual match lengths; open-ended play is not among them. */
  readonly lengthChoices: readonly number[];
  readonly PositionDetails: ComponentType<PositionDetailsProps>;
  readonly PositionEditor: ComponentType<PositionEditorProps>;
}
