// The thread in which a study's cells run when they have a time limit. It plans the study again, answers with the
// cells' keys, and then answers each cell's number with its rows.
import { parentPort, workerData } from 'node:worker_threads';
import { loadStudy } from '../load-study.ts';

const study = await loadStudy(new URL(workerData.module));
const { cells } = await study.plan(workerData.settings);
parentPort?.on('message', async (cell: number): Promise<void> => parentPort?.postMessage(await cells[cell].run()));
parentPort?.postMessage(cells.map(({ key }) => key));
