export { findFormat, formatMessages, FORMATS, type AnyFormat, type FormatEvent, type FormatRules } from './formats';
export { FORMAT_RULES, formatRulesFor } from './rules';
export { fileFormat, OFFERED_FORMATS, trfFormats } from './selections';
