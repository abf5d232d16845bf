import { ok, otherSeat, type GameAction, type Result, type Seat } from '@scorebook/games-core';
import { endedBy, gameEnded } from './advance';
import { resignation } from './give-up';
import type { SeriesAction, SeriesFact } from './model';
import { refuse } from './refusals';
import { seatOnTurn, type SeriesState } from './state';
import type { TurnRules } from './turn-rules';

const LONGEST_MOVE = 200;
/** Both players move before the same one may offer again, so that offers cannot be used to pester. */
const PLIES_BETWEEN_OFFERS = 2;

type Decision = Result<readonly SeriesFact[]>;

function isTooEarlyToDraw<Play>({ seriesRules }: TurnRules<Play>, { moved }: SeriesState<Play>): boolean {
  return seriesRules.movesBeforeDraw === true && moved.includes(false);
}

function mayOffer<Play>({ drawOffer, offeredAt, ply }: SeriesState<Play>, seat: Seat): boolean {
  const last = offeredAt[seat];
  return drawOffer === null && (last === null || ply >= last + PLIES_BETWEEN_OFFERS);
}

function judge<Play>(rules: TurnRules<Play>, play: Play, { move }: GameAction): Result<string> {
  return typeof move === 'string' && move.length <= LONGEST_MOVE
    ? rules.judge(play, move)
    : refuse('move-missing', { longest: LONGEST_MOVE });
}

/** A wrong claim is simply refused, and its move is not made. */
function claimDraw<Play>(rules: TurnRules<Play>, state: SeriesState<Play>, seat: Seat, action: GameAction): Decision {
  let play = state.line.end;
  const facts: SeriesFact[] = [];
  if (action.move !== undefined) {
    const move = judge(rules, play, action);
    if (!move.ok) return move;
    play = rules.apply(play, move.value);
    facts.push({ type: 'moved', seat, move: move.value });
    // A move that ends the game, by mate above all, leaves nothing to claim.
    if (rules.ending(play)) return ok(facts);
  }
  const claim = rules.claim(play);
  return claim ? ok([...facts, { type: 'draw-claimed', seat }, endedBy(state, claim)]) : refuse('no-draw-to-claim');
}

export function decide<Play>(
  rules: TurnRules<Play>,
  state: SeriesState<Play>,
  seat: Seat,
  action: GameAction,
): Decision {
  if (!state.inPlay) return refuse('no-game-in-play');
  const offered = state.drawOffer === otherSeat(seat);
  const agreed = ok<SeriesFact[]>([{ type: 'draw-accepted', seat }, gameEnded(null, 'agreement')]);
  switch (action.type) {
    case 'move':
    case 'claim-draw': {
      if (seatOnTurn(rules, state) !== seat) return refuse('not-your-turn');
      if (action.type === 'claim-draw') return claimDraw(rules, state, seat, action);
      const move = judge(rules, state.line.end, action);
      return move.ok ? ok([{ type: 'moved', seat, move: move.value }]) : move;
    }
    case 'offer-draw':
      if (isTooEarlyToDraw(rules, state)) return refuse('draw-before-moves');
      // Offers that cross are an agreement.
      if (offered) return agreed;
      return mayOffer(state, seat) ? ok([{ type: 'draw-offered', seat }]) : refuse('draw-offered-lately');
    case 'accept-draw':
      return offered ? agreed : refuse('no-draw-offer');
    case 'decline-draw':
      return offered ? ok([{ type: 'draw-declined', seat }]) : refuse('no-draw-offer');
    case 'resign':
      return ok([{ type: 'resigned', seat }, resignation(rules, state, seat)]);
    default:
      return refuse('unknown-action', { type: action.type });
  }
}

function turnActions<Play>(rules: TurnRules<Play>, play: Play): SeriesAction[] {
  const moves = rules.legalMoves(play).map(({ move }) => move);
  const claims: SeriesAction[] = rules.claim(play)
    ? [{ type: 'claim-draw' }]
    : moves.filter((move) => rules.claim(rules.apply(play, move))).map((move) => ({ type: 'claim-draw', move }));
  return [...moves.map((move): SeriesAction => ({ type: 'move', move })), ...claims];
}

export function actions<Play>(rules: TurnRules<Play>, state: SeriesState<Play>, seat: Seat): SeriesAction[] {
  if (!state.inPlay) return [];
  const answers: SeriesAction[] =
    state.drawOffer === otherSeat(seat) ? [{ type: 'accept-draw' }, { type: 'decline-draw' }] : [];
  return [
    ...(seatOnTurn(rules, state) === seat ? turnActions(rules, state.line.end) : []),
    ...answers,
    ...(mayOffer(state, seat) && !isTooEarlyToDraw(rules, state) ? [{ type: 'offer-draw' } as const] : []),
    { type: 'resign' },
  ];
}
