import { expect, test } from 'vitest'
import { node, pod } from '../../../e2e/support/manifests.ts'
import { finish } from '../../kube/work.ts'
import { messagesIn, namesIn, problemsIn, read } from '../testing.ts'
import { readPaste } from './read-paste.ts'

const [A, B] = [node('a'), pod('b')]

test.each([
  '$ ',
  '% ',
  '# ',
  '❯ ',
  '➜  infra git:(main) ✗ ',
  'admin@bastion:~/k8s$ ',
  'root@node-1:/# ',
  '[ec2-user@ip-10-0-0-1 ~]$ ',
  '(prod) me@laptop infra % ',
  'controlplane ~ ➜  ',
  'controlplane:~$ ',
  'PS C:\\Users\\me> ',
  'C:\\work>',
  '',
])('the prompt %j parts two outputs', (prompt) => {
  const text = `${prompt}kubectl get node a -o yaml\n${A}${prompt}k get pod b -o yaml\n${B}`
  expect(problemsIn(text)).toEqual([])
  expect(namesIn(text)).toEqual(['a', 'b'])
})

test.each([
  [
    'fences in a numbered list',
    `1. Make a node:\n   \`\`\`yaml\n${A.replace(/^(?=.)/gm, '   ')}   \`\`\`\n2. Then:\n\`\`\`\n${B}\`\`\``,
  ],
  ['fences that share a line with the text', `\`\`\`${A.trim()}\`\`\`\nand\n\`\`\`${B.trim()}\`\`\``],
  ['indented code', `My node:\n\n${A.replace(/^(?=.)/gm, '    ')}\nAnd my pod:\n\n${B.replace(/^(?=.)/gm, '    ')}`],
  ['file names', `node.yaml:\n${A}\npod.yaml:\n${B}`],
  ['a quotation', `${A}---\n${B}`.replace(/^/gm, '> ')],
  ['heredocs', `kubectl apply -f - <<EOF\n${A}EOF\nnode/a created\n$ cat <<"YAML" | kubectl create -f -\n${B}YAML\n`],
  [
    'a Markdown page',
    `---\ntitle: Taints\n---\n# Taints\n\nSee [the docs](https://example.com).\n\n\`\`\`yaml\n${A}\`\`\`\n\n---\n\n- note: it is short\n\n\`\`\`yaml\n${B}\`\`\``,
  ],
  ['Chinese prose', `节点如下：\n${A}\n这是我的 Pod\n${B}\n谢谢`],
])('manifests are found among %s', (_, text) => {
  expect(problemsIn(text).filter((problem) => !problem.endsWith('prose'))).toEqual([])
  expect(namesIn(text)).toEqual(['a', 'b'])
})

test('what was skipped is said', () => {
  expect(messagesIn(`Hello,\nhere it is:\n\n${A}\nThanks.`)).toMatch(/^info 1: Skipped as prose.*lines 1–2, 9\.$/)
})

test('prose alone is an error that says what can be read', () => {
  expect(messagesIn('My pod is Pending. Why?')).toMatch(/^error 1: This is plain text.*describe node/)
})

test.each(['tolerations', 'Oops a word\n  nodeName: a', 'spec containers'])(
  '%j in a manifest is a mistake, not prose',
  (line) => {
    expect(problemsIn(`${B}${line}\n`)).toEqual([expect.stringMatching(/^error \d+ syntax/)])
  },
)

test('an error in coloured text is on its own line', () => {
  const text = `\x1b[32m$\x1b[0m cat x\n\x1b[34m${A}\x1b[0m  name: again\n`
  expect(problemsIn(text)).toEqual(['error 6 duplicate-key'])
  expect(read(text).diagnostics[0].repair).toBeUndefined()
})

test('commands that change something are set apart, whole', () => {
  const commands = [
    'kubectl taint nodes a \\  # why\n  k=v:NoSchedule',
    `kubectl -n shop patch pod b -p '{\n"spec": {}\n}'`,
    'sleep 30',
    `kubectl delete -f - <<EOF\n${B}EOF`,
  ]
  const text = `$ kubectl get pods\n${commands.map((command) => `$ ${command}\ndone\n`).join('')}`
  const { pieces } = finish(readPaste('f', text, { start: 0, end: text.length }))
  expect(pieces.filter(({ kind }) => kind === 'command').map(({ start, end }) => text.slice(start, end))).toEqual(
    commands,
  )
  expect(namesIn(text)).toEqual([])
  expect(messagesIn(text)).toMatch(/^warning 2: .* 3 commands\. Steps go in steps\.sh/)
})

test('a command in a comment or a script stays there', () => {
  const text = `# kubectl apply -f this.yaml\napiVersion: v1\nkind: ConfigMap\nmetadata: { name: c }\ndata:\n  run: |\n    $ kubectl drain a\n    \`\`\`\n    Name: a\n`
  expect(problemsIn(text)).toEqual([])
  expect(read(text).manifests[0].object.data.run).toBe('$ kubectl drain a\n```\nName: a\n')
})
