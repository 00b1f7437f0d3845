import { drawAsSvg } from './draw-page.ts'
import { svgElement } from './svg-parts.ts'

const PNG_SCALE = 2
/** Browsers refuse a canvas with a longer side. */
const MAX_CANVAS_PX = 16_000

export type PictureFormat = 'png' | 'svg'

function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.addEventListener('loadend', () => resolve(typeof reader.result === 'string' ? reader.result : ''))
    reader.readAsDataURL(blob)
  })
}

/** The faces that the page has needed, as CSS that holds their files. */
async function embeddedFonts(): Promise<string> {
  const loaded = [...document.fonts].filter(({ status }) => status === 'loaded')
  const rules = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
  const faces = rules.map(async ({ style, cssText, parentStyleSheet }) => {
    const isUsed = loaded.some(
      ({ family, unicodeRange }) =>
        cssText.includes(family) && unicodeRange === style.getPropertyValue('unicode-range'),
    )
    const path = /url\("([^"]+)"\)/.exec(cssText)?.[1]
    if (!isUsed || !path) return ''
    if (path.startsWith('data:')) return cssText
    const response = await fetch(new URL(path, parentStyleSheet?.href ?? location.href)).catch(() => null)
    return response?.ok ? cssText.replace(path, await toDataUrl(await response.blob())) : ''
  })
  return (await Promise.all(faces)).join('')
}

async function toPng(svg: Blob): Promise<Blob> {
  const image = new Image()
  image.src = await toDataUrl(svg)
  await image.decode()
  const scale = Math.min(PNG_SCALE, MAX_CANVAS_PX / image.height)
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale)
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob()
}

export async function pictureOf(root: HTMLElement, title: string, format: PictureFormat): Promise<Blob> {
  await document.fonts.ready
  const svg = drawAsSvg(root, title)
  svg.appendChild(svgElement('style')).textContent = `text{font-variant-ligatures:none}${await embeddedFonts()}`
  const file = new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' })
  return format === 'svg' ? file : toPng(file)
}
