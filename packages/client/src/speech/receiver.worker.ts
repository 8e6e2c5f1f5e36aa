import { whenStarted } from '../platform/started.ts';
import { runReceiver } from './receiver.ts';

whenStarted(runReceiver);
