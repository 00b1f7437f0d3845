import { deferred } from '../../parts/deferred.tsx'

export const Gestures = deferred('palette', async () => (await import('./gestures.tsx')).Gestures)
