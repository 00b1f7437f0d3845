import { linkTo } from './fragment.ts'

export const EMBED_THEMES = ['auto', 'light', 'dark'] as const
export const YAML_MODES = ['hidden', 'shown', 'editable'] as const

/** What an embed's query string chooses. */
export interface EmbedOptions {
  theme: (typeof EMBED_THEMES)[number]
  /** 0 is the start. Null keeps the link's own playhead. */
  step: number | null
  autoplay: boolean
  yaml: (typeof YAML_MODES)[number]
}

export const DEFAULT_EMBED_OPTIONS: EmbedOptions = { theme: 'auto', step: null, autoplay: false, yaml: 'hidden' }

/** An unknown option or value is ignored: a reader of someone else's page could do nothing about it. */
export function readEmbedOptions(search: string): EmbedOptions {
  const query = new URLSearchParams(search)
  const step = query.get('step') ?? ''
  return {
    theme: EMBED_THEMES.find((theme) => theme === query.get('theme')) ?? DEFAULT_EMBED_OPTIONS.theme,
    step: /^\d{1,9}$/.test(step) ? Number(step) : null,
    autoplay: ['', '1', 'true'].some((value) => value === query.get('autoplay')),
    yaml: YAML_MODES.find((mode) => mode === query.get('yaml')) ?? DEFAULT_EMBED_OPTIONS.yaml,
  }
}

/** `site` is the address of the playground. */
export function embedUrl(site: string, fragment: string, { theme, step, autoplay, yaml }: EmbedOptions): string {
  const query = [
    theme !== DEFAULT_EMBED_OPTIONS.theme && `theme=${theme}`,
    step !== null && `step=${step}`,
    autoplay && 'autoplay=1',
    yaml !== DEFAULT_EMBED_OPTIONS.yaml && `yaml=${yaml}`,
  ]
  const url = new URL('embed.html', site)
  url.search = query.filter(Boolean).join('&')
  return linkTo(url.href, fragment)
}
