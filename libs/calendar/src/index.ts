export { commonDate, dayNumber, paddedDate } from './dates';
export { FileDates, readDate, type DateOptions, type DateProblem, type DateReading } from './file-dates';
export { monthOf } from './months';
export { dateProblemText } from './problems';
export { DATE_ORDERS, type DateOrder } from './spelling';
export { dateOfPlay, writtenDatesOfPlay } from './tags';
