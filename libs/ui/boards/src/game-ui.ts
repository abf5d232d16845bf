import type { Action, GameChoice } from '@scorebook/contracts';
import type { BySeat, Seat } from '@scorebook/games-core';
import type { ComponentType, ReactNode } from 'react';

export interface TableProps {
  /** What the game's `view` returned. */
  readonly view: unknown;
  readonly names: BySeat<string>;
  /** The seat shown nearest the viewer. */
  readonly bottom: Seat;
  /** Backgammon: home on the left. */
  readonly mirrored: boolean;
  readonly toAct: Seat | null;
  /** What this viewer may post for each seat: nothing for spectators and in a replay, both on one device. */
  readonly actions: BySeat<readonly Action[]>;
  /** Resolves to false when the action was refused, and the table then rolls back. */
  onAction(seat: Seat, action: Action): Promise<boolean>;
  /** A slot in each player's bar, for a clock, say. */
  readonly seatExtras?: BySeat<ReactNode>;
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

/** All that the screens know of a game. Its wording is in `boardMessages`, under its kind. */
export interface GameUi {
  readonly kind: string;
  readonly Table: ComponentType<TableProps>;
  readonly mirrorable: boolean;
  readonly SettingsFields: ComponentType<SettingsFieldsProps>;
  readonly defaultChoice: GameChoice;
  /** The usual match lengths; open-ended play is not among them. */
  readonly lengthChoices: readonly number[];
  readonly PositionDetails: ComponentType<PositionDetailsProps>;
}
