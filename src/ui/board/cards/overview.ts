import { deferred } from '../../parts/deferred.tsx'

// A board opens on its cards, so the views from afar are fetched when they are first wanted.
export const Tile = deferred('tile', async () => (await import('./tile.tsx')).Tile)
export const Pool = deferred('pool', async () => (await import('./pool-card.tsx')).PoolCard)
