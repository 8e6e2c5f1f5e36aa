// Usage: sotto eval MANIFEST --model NAME --json | node models/commands/report.ts
import { json } from 'node:stream/consumers';
import { printFigures } from '../figures.ts';
import { type Answer, tally } from './tally.ts';

const { mode, recordings, ruinedBlocks, results } = (await json(process.stdin)) as Record<string, unknown>;
printFigures({ mode, recordings, ruinedBlocks, percent: tally(results as Answer[]) });
