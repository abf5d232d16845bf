/** Where the `audit` catalogue has an event's sentence. The games share theirs, under `game`. */
export function messageKeyOf(type: string, kind: unknown): string {
  const [category, name] = type.split('.');
  return `events.${category === kind ? 'game' : category}.${name}`;
}
