export * from './samples';
export * from './workbook';
