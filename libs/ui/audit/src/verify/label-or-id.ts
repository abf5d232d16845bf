/** A public export has no names. The start of an id tells its rows apart, and is in the address of each one's page. */
export function labelOrId(label: string | null, id: string): string {
  return label ?? id.slice(id.indexOf(':') + 1).slice(0, 8);
}
