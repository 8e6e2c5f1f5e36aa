// Must run before any schema is made: zod would try `new Function`, which the page's policy forbids.
import { z } from 'zod';

z.config({ jitless: true });
