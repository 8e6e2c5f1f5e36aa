import { whenStarted } from '../platform/started.ts';
import { runSender } from './sender.ts';

whenStarted(runSender);
