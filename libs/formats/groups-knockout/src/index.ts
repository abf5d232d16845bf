export { groupsKnockout } from './groups-knockout';
export { snake } from './groups';
export { shapeOf, type GroupsKnockoutRules, type Shape } from './shape';
