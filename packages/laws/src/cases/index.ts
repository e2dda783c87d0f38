export { allLists, type Cases } from './cases.ts';
export { allCluedTables, type CluedTable, cluedTables } from './clued-tables.ts';
export { type CrossTable, crossTables, describeCrossTable, wordEdgeMatrices } from './contexts.ts';
export { allMatrices, type Matrix, type MatrixSize, matrices, type TaggedMatrix, taggedMatrices } from './matrices.ts';
