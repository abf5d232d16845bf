// Version 1.5 ships no types. It is held there because 1.6 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  export function tryLock(descriptor: number): boolean;
}
