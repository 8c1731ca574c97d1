import type { Job, JobName, JobReply, JobRequest } from '@shared/protocol/jobs'
import { buffersOf } from '@shared/protocol/transfer'
import { describeError } from '@shared/text/input-error'
import { parentPort } from 'node:worker_threads'
import { analysisJob } from './jobs/analysis'
import { derivedLayerJob } from './jobs/derived-layer'
import { exportJob } from './jobs/export'
import { exportProjectJob } from './jobs/export-project'
import { checkGameJob, importJob, planGameJob } from './jobs/import'
import { openJob } from './jobs/open'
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
  open: openJob,
}

async function run<Name extends JobName>({ name, input, copy }: JobRequest<Name>): Promise<void> {
  const reply = (message: JobReply<Name>, moved?: ArrayBuffer[]): void => parentPort?.postMessage(message, moved)
  let lastReport = performance.now()
  const progress = (share: number): void => {
    if (performance.now() - lastReport < PROGRESS_INTERVAL_MS) return
    lastReport = performance.now()
    reply({ type: 'progress', share })
  }
  try {
    const output = await JOBS[name](input, copy, progress)
    // Copying the cells of a level that was opened would hold up the main process.
    reply({ type: 'done', output }, 'fingerprint' in output ? buffersOf(output.level) : [])
  } catch (error) {
    reply({ type: 'failed', cause: describeError(error) })
  }
}

parentPort?.on('message', run)
