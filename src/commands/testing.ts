/* oxlint-disable no-restricted-imports -- only tests import this, and they play commands through the simulation */
import { finish } from '../kube/work.ts'
import type { History } from '../simulation/history.ts'
import { simulate } from '../simulation/simulate.ts'

/** Builders of small manifests, in YAML's flow style. `more` holds further fields. */
export const node = (name: string, more = ''): string =>
  `{ apiVersion: v1, kind: Node, metadata: { name: ${name} }, ${more} }`

const podSpec = (more: string, container: string): string =>
  `{ containers: [{ name: main, image: app, ${container} }], ${more} }`

export const pod = (name: string, more = '', container = ''): string =>
  `{ apiVersion: v1, kind: Pod, metadata: { name: ${name} }, spec: ${podSpec(more, container)} }`

export const workload = (kind: string, name: string, spec: string, more = '', container = ''): string =>
  `{ apiVersion: apps/v1, kind: ${kind}, metadata: { name: ${name} }, spec: { selector: { matchLabels: { app: ${name} } },
  template: { metadata: { labels: { app: ${name} } }, spec: ${podSpec(more, container)} }, ${spec} } }`

export const budget = (app: string, rule: string): string =>
  `{ apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: { name: ${app} }, spec: { selector: { matchLabels: { app: ${app} } }, ${rule} } }`

export const documents = (...texts: string[]): string => `${texts.join('\n---\n')}\n`

export const play = (manifests: string[], steps = ''): History =>
  finish(simulate({ files: { 'cluster.yaml': documents(...manifests) }, steps }))
