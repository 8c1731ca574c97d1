import type { Job } from '@shared/protocol/jobs'
import { surveyLevel } from '../../files/survey-level'

export const surveyJob: Job<'survey'> = surveyLevel
