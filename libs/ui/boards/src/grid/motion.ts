/** How one position turns into the next. Time is counted in hops, one for each leg of a path. */
export interface Motion {
  readonly travellers: readonly { readonly piece: string; readonly path: readonly string[] }[];
  /** What stood on a square until the hop of this index took it. */
  readonly leavers: readonly { readonly piece: string; readonly square: string; readonly hop: number }[];
}

export const STILL: Motion = { travellers: [], leavers: [] };
