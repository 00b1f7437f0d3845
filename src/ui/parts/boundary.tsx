import { Component, type ReactNode } from 'react'
import { Button } from './button.tsx'
import { Callout } from './callout.tsx'

interface BoundaryProps {
  /** Completes "The … could not be shown". */
  name: string
  children: ReactNode
}

/** Keeps one part's failure from taking the page, and the user's text, with it. */
export class Boundary extends Component<BoundaryProps, { error: string | null }> {
  override state = { error: null }

  static getDerivedStateFromError(error: unknown): { error: string } {
    return { error: error instanceof Error ? error.message : String(error) }
  }

  override render(): ReactNode {
    if (this.state.error === null) return this.props.children
    return (
      <Callout
        strip
        tone="error"
        actions={
          <Button size="small" onClick={() => this.setState({ error: null })}>
            Try again
          </Button>
        }
      >
        The {this.props.name} could not be shown ({this.state.error}). Your text is untouched. If this stays, reload the
        page.
      </Callout>
    )
  }
}
