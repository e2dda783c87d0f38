#!/usr/bin/env node
import { main } from './main.ts';

// A reader that closes the pipe, such as `head`, has all that it wants.
process.stdout.on('error', (error: NodeJS.ErrnoException): void => {
  if (error.code === 'EPIPE') process.exit(0);
  throw error;
});

process.exitCode = await main(process.argv.slice(2));
