import { analysisRequestSchema, layerRequestSchema } from '@shared/protocol/analysis'
import { WINDOW_JOBS, type JobInput, type JobsApi, type WindowJobName } from '@shared/protocol/jobs'
import { z } from 'zod'
import type { Service } from '../service'

const CALLS: { [Name in WindowJobName]: z.ZodType<[Name, JobInput<Name>]> } = {
  scenarios: z.tuple([z.literal('scenarios'), z.null()]),
  analysis: z.tuple([z.literal('analysis'), analysisRequestSchema]),
  'derived-layer': z.tuple([z.literal('derived-layer'), layerRequestSchema]),
}

export const service: Service<JobsApi> = {
  runJob: {
    args: z.union(Object.values(CALLS)),
    run: (editor, name, input) =>
      editor.copy ? editor.jobs.run(name, input, editor.copy.snapshot) : { status: 'cancelled' },
  },
  cancelJob: { args: z.tuple([z.enum(WINDOW_JOBS)]), run: (editor, name) => editor.jobs.cancel(name) },
}
