import { whenStarted } from '../platform/started.ts';
import { runWriter } from './writer.ts';

whenStarted(runWriter);
