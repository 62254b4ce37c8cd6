import { z } from 'zod';

// Zod would otherwise try `new Function`, which the page's policy reports as a violation.
z.config({ jitless: true });
