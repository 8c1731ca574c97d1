import '../renderer/strict-policy'
import type { ReviewIndex } from '@shared/formats/review/contents'
import { createRoot } from 'react-dom/client'
import { setLanguage } from '../renderer/session/language'
import { Page } from './Page'
import { readPart } from './parts'
import '../renderer/ui/styles/tokens.css'
import '../renderer/ui/styles/analysis.css'
import './page.css'

const lightScheme = matchMedia('(prefers-color-scheme: light)')
const followScheme = (): void => void (document.documentElement.dataset.theme = lightScheme.matches ? 'light' : 'dark')
lightScheme.addEventListener('change', followScheme)
followScheme()

const index = await readPart<ReviewIndex>('index')
setLanguage(index.language)
createRoot(document.getElementById('root') as HTMLElement).render(<Page index={index} />)
