export { Event } from './event';
export { runsOf } from './runs';
export { take } from './steps';
