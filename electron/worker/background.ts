import type { Job, JobName, JobReply, JobRequest } from '@shared/protocol/jobs'
import { describeError } from '@shared/text/input-error'
import { parentPort } from 'node:worker_threads'
import { analysisJob } from './jobs/analysis'
import { derivedLayerJob } from './jobs/derived-layer'
import { exportJob } from './jobs/export'
import { exportProjectJob } from './jobs/export-project'
import { checkGameJob, importJob, planGameJob } from './jobs/import'
import { readSourceJob } from './jobs/read-source'
import { reviewJob } from './jobs/review'
import { scenariosJob } from './jobs/scenarios'
import { surveyJob } from './jobs/survey'

const PROGRESS_INTERVAL_MS = 100

const JOBS: { [Name in JobName]: Job<Name> } = {
  scenarios: scenariosJob,
  analysis: analysisJob,
  review: reviewJob,
  'derived-layer': derivedLayerJob,
  export: exportJob,
  'export-project': exportProjectJob,
  'read-source': readSourceJob,
  import: importJob,
  'check-game': checkGameJob,
  'plan-game': planGameJob,
  survey: surveyJob,
}

async function run<Name extends JobName>({ name, input, copy }: JobRequest<Name>): Promise<void> {
  const reply = (message: JobReply<Name>): void => parentPort?.postMessage(message)
  let lastReport = performance.now()
  const progress = (share: number): void => {
    if (performance.now() - lastReport < PROGRESS_INTERVAL_MS) return
    lastReport = performance.now()
    reply({ type: 'progress', share })
  }
  try {
    reply({ type: 'done', output: await JOBS[name](input, copy, progress) })
  } catch (error) {
    reply({ type: 'failed', cause: describeError(error) })
  }
}

parentPort?.on('message', run)
