import { CornerUpRight, Ellipsis, Gauge, History, Hourglass, Lock, type LucideIcon, PowerOff } from 'lucide-react'
import { memo, type ReactNode, use } from 'react'
import { counted } from '../../../worker/client.ts'
import type { CardView } from '../../../worker/queries/board/view.ts'
import { IconButton } from '../../parts/button.tsx'
import { select } from '../../store/view.ts'
import { useBoard } from '../state/board-store.ts'
import { Bars, Footer, lookOf, StateBadge } from './card-parts.tsx'
import styles from './card.module.css'
import { Chips, MoreButton } from './chip.tsx'
import { HasGestures } from './grip.ts'
import { Tags } from './tags.tsx'
import { useNodeEmphasis, useVerdict } from './use-node.ts'

function flagsOf({ stale, stopped, cordoned, state, pressures }: CardView): [LucideIcon, string, string?][] {
  const flags: [LucideIcon, string, string?][] = pressures.map((pressure) => [Gauge, pressure])
  if (cordoned && state !== 'ready') flags.unshift([Lock, 'Cordoned'])
  if (stopped) flags.unshift([PowerOff, 'Kubelet stopped', 'Kubernetes notices after 50 seconds'])
  if (stale) flags.unshift([History, 'Stale', 'Its manifest is broken, and this is the last good version'])
  return flags
}

const Contents = memo(function Contents({ card }: { card: CardView }): ReactNode {
  const flags = flagsOf(card)
  return (
    <>
      {flags.length > 0 && (
        <div className={styles.wrap}>
          {flags.map(([Icon, word, title]) => (
            <span key={word} className={styles.flag} title={title}>
              <Icon size={12} aria-hidden />
              {word}
            </span>
          ))}
        </div>
      )}
      <Tags taints={card.taints} labels={card.labels}>
        {card.omittedLabels > 0 && (
          <MoreButton id={`${card.name}:labels`}>{counted(card.omittedLabels, 'more label')}</MoreButton>
        )}
      </Tags>
      <Bars bars={card.bars} />
      {card.podCount > 0 && (
        <div className={styles.wrap}>
          <Chips list={card} place={card.name} />
        </div>
      )}
      {card.drain && (
        <p className={styles.drain}>
          <Hourglass size={12} aria-hidden />
          {card.drain}
        </p>
      )}
      {card.traces.map(({ id, pod, text, why }) => (
        <button key={id} type="button" className={styles.trace} onClick={() => select({ kind: 'pod', id: pod })}>
          <CornerUpRight size={12} aria-hidden />
          <span>
            <b>{text}:</b> {why}
          </span>
        </button>
      ))}
    </>
  )
})

/** Until a large cluster's card has been fetched, its tile gives the head and the taints. */
export const Card = memo(function Card({ name }: { name: string }): ReactNode {
  const card = useBoard(({ view }) => view?.cards.get(name))
  const tile = useBoard(({ view }) => view?.tiles.get(name))
  const [verdict, emphasis, hasGestures] = [useVerdict(name), useNodeEmphasis(name), use(HasGestures)]
  if (!tile) return null
  const look = lookOf(tile)
  const podCount = (card ?? tile).podCount
  return (
    <div
      role="group"
      aria-label={`Node ${name}`}
      className={styles.card}
      data-node={name}
      data-look={look}
      data-emphasis={emphasis}
      data-verdict={verdict?.kind}
      data-stale={card?.stale || undefined}
    >
      <div className={styles.header}>
        <button
          type="button"
          className={styles.name}
          aria-current={emphasis === 'selected' || undefined}
          onClick={() => select({ kind: 'node', id: name })}
        >
          {name}
        </button>
        <StateBadge look={look} />
        {hasGestures && (
          <IconButton
            className={styles.menu}
            size="small"
            icon={Ellipsis}
            label={`Actions for ${name}`}
            aria-haspopup="menu"
          />
        )}
      </div>
      <div className={styles.body}>{card ? <Contents card={card} /> : <Tags taints={tile.taints} />}</div>
      <Footer verdict={verdict}>{podCount > 0 ? counted(podCount, 'pod') : 'No pods'}</Footer>
    </div>
  )
})
