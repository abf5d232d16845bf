export { groupsKnockout } from './groups-knockout';
export { groupName, snake } from './groups';
export { shapeOf, type GroupsKnockoutRules, type Shape } from './shape';
