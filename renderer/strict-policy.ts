import { z } from 'zod'

// The content security policy forbids eval, so zod must not try to compile its parsers. This runs before any schema is made.
z.config({ jitless: true })
