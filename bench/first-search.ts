// Triway as a peer: one search in a new process, which pays for compiling the kernel.
import { loadProblem, readAll } from './read-closed-sets.ts';

const { count, seconds, checksum } = readAll(await loadProblem(process.argv.slice(2)));
console.log(count, seconds, checksum);
