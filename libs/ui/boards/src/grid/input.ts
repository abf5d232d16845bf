/** What a board needs in order to let someone move. */
export interface Input {
  /** The move is being prepared on the opponent's time. */
  readonly premove: boolean;
  readonly movable: ReadonlySet<string>;
  readonly selected: string | null;
  readonly targets: ReadonlySet<string>;
  /** The start of a drag, which selects a piece whatever was selected before. */
  lift(square: string): void;
  /** Selects a piece, or moves the selected one here. */
  tap(square: string): void;
  /** The end of a drag anywhere but on a target. */
  miss(square: string | undefined): void;
  cancel(): void;
}
