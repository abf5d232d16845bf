export { draughts } from './draughts';
export * from './generator';
export { draughtsFreePlay } from './free-play';
export { layoutOf } from './layout';
export type * from './model';
export { draughtsRules } from './rules';
export { DRAUGHTS_VARIANTS, variantOf, type DraughtsVariant } from './variants';
