import { message } from '../../text/message'
import { translate } from '../../text/translate'
import { toBase64 } from '../base64'
import { partId, type ReviewIndex } from './contents'
import { pack } from './packing'

/** The page's own code, as the build makes it from `review/`. */
export interface PageCode {
  script: string
  style: string
}

/** A browser has to hold the whole file. */
export const MOST_REVIEW_MEGABYTES = 128

const asText = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)

async function allowing(source: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(source))
  return `'sha256-${toBase64(new Uint8Array(digest))}'`
}

const holding = (part: 'index' | number, packed: string): string =>
  `<script type="application/octet-stream" id="${partId(part)}">${packed}</script>`

/** Its policy lets it run its own script and nothing else, and fetch nothing. `levels` are packed, in the index's order. */
export async function reviewPage(code: PageCode, index: ReviewIndex, levels: string[]): Promise<string> {
  // HTML would take a tag or a comment in one of the script's strings for its own, and would replace a null.
  const script = code.script.replace(/<(?=\/script|!--)/gi, '\\x3c').replaceAll('\0', '\\x00')
  const policy = `default-src 'none'; script-src ${await allowing(script)}; style-src ${await allowing(code.style)}; img-src data: blob:; base-uri 'none'; form-action 'none'`
  return `<!doctype html>
<html lang="${index.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${asText(translate(message('review.title', { name: index.name }), index.language))}</title>
<style>${code.style}</style>
</head>
<body>
<div id="root"><noscript>${asText(translate(message('review.needsScript'), index.language))}</noscript></div>
${holding('index', await pack(index))}
${levels.map((packed, place) => holding(place, packed)).join('\n')}
<script type="module">${script}</script>
</body>
</html>
`
}
