import { expect, test } from 'vitest'
import { LESSONS } from '../../lessons/load.ts'
import { searchLessons } from './search.ts'

const found = (query) => searchLessons(LESSONS, query).map(({ id }) => id)

test('finds a lesson by the start of any words, in any order and case', () => {
  expect(found('EKS terra')).toEqual(['eks-node-groups'])
  expect(found('pdb')).toEqual(['budget-blocks-drain', 'challenge-drain'])
  expect(found('--delete-emptydir-data')).toEqual(['maintenance'])
})

test('an empty query finds all, and a stray one none', () => {
  expect(found(' ')).toHaveLength(LESSONS.length)
  expect(found('zebra')).toEqual([])
})
