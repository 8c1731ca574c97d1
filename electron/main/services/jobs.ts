import { JOB_NAMES, type JobsApi } from '@shared/protocol/jobs'
import { z } from 'zod'
import type { Service } from '../service'

// Jobs that touch files are not among these names: only other services start them.
const jobName = z.enum(JOB_NAMES)

export const service: Service<JobsApi> = {
  runJob: {
    args: z.tuple([jobName, z.unknown()]),
    run: (editor, name, input) =>
      editor.copy ? editor.jobs.run(name, input, editor.copy.snapshot) : { status: 'cancelled' },
  },
  cancelJob: { args: z.tuple([jobName]), run: (editor, name) => editor.jobs.cancel(name) },
}
