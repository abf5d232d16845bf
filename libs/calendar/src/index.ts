export { commonDate, dayNumber, dayOfNumber, paddedDate } from './dates';
export { FileDates, readDate, type DateOptions, type DateProblem, type DateReading } from './file-dates';
export { calendarMessages } from './messages';
export { monthOf } from './months';
export { dateProblem } from './problems';
export { DATE_ORDERS, type DateOrder } from './spelling';
export { dateOfPlay, writtenDatesOfPlay } from './tags';
