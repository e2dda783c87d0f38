export { type Cell, type Column, type ColumnType, columnOf } from './column.ts';
export { type Origin, Table } from './table.ts';
