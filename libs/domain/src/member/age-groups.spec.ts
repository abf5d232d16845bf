import { ageGroupOf } from './age-groups';

it.each([
  ...['U12 lány', 'U-8', 'under 14', 'F10', 'L12', 'GU18', 'serdülő', 'Ifi', 'ifjúsági fiú', 'II. korcsoport', 'Jugend']
    .concat(['12 év alatti', 'juniors'])
    .map((label) => [label, 'child']),
  ...['U20', 'student'].map((label) => [label, 'mixed']),
  ...['S50', '65+', 'felnőtt', 'Veteran', 'women'].map((label) => [label, 'adult']),
  ...['B team', 'U1600', 'B1', 'club', 'committee'].map((label) => [label, null]),
])('reads the label %s as %s', (label, group) => expect(ageGroupOf(label!)).toBe(group));
