import { useEffect, useState } from 'react'
import type { Moment } from '../../simulation/scenario.ts'
import { usePlayground } from '../store/state.ts'
import { momentOf } from '../store/view.ts'

const REST_MS = 150

export const useMoment = (): Moment => usePlayground(momentOf)

/** For trials and replays, which are not worth starting while the playhead runs. */
export function useRestingMoment(): { moment: Moment; isMoving: boolean } {
  const current = useMoment()
  const [moment, setMoment] = useState(current)
  useEffect(() => {
    const timer = setTimeout(() => setMoment(current), REST_MS)
    return () => clearTimeout(timer)
  }, [current])
  return { moment, isMoving: moment !== current }
}
