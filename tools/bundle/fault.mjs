/** Whoever makes the bundle can mend it, so it is shown without a stack. */
export class BundleFault extends Error {}
