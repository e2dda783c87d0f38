export { type Binning, binColumn, binCuts, binLabels, binOf } from './bins.ts';
export { type Cell, type Column, type ColumnType, columnOf } from './column.ts';
export { atLevels, groupLevels, type LeveledAttribute, parseLevelName } from './levels.ts';
export { type Origin, Table } from './table.ts';
