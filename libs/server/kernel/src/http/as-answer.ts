type Writable<Value> = { -readonly [Key in keyof Value]: Writable<Value[Key]> };

/** The contracts' types know no `readonly`. A value that is only going to be sent needs no copy to satisfy them. */
export function asAnswer<Value>(value: Value): Writable<Value> {
  return value as Writable<Value>;
}
