import { isKind, isWorkload } from '../../kube/kinds.ts'
import { podSpecPath, templateOf } from '../../kube/pods.ts'
import type { Container } from '../../kube/types.ts'
import { type ChangingCommand, FILE_FLAGS, SELECT_FLAGS, WRITE_FLAGS } from '../call.ts'
import { Failure } from '../failure.ts'
import { withField } from '../merge.ts'
import { typeOf } from '../resource-types.ts'
import { splitChanges, splitPair, targetsOf } from '../targets.ts'

export const setImage: ChangingCommand = {
  name: 'kubectl set image',
  usage: 'TYPE/NAME CONTAINER=IMAGE',
  flags: { ...FILE_FLAGS, ...SELECT_FLAGS, ...WRITE_FLAGS },
  run(call) {
    const [resources, words] = splitChanges(call.flags.args, /.=/, 'image')
    const images = new Map(words.map(splitPair))
    const objects = targetsOf(call, resources)
    if (call.failures.length) return
    if (!images.size) throw new Failure('at least one image update is required')
    if (images.size > 1 && images.has('*')) {
      throw new Failure(
        'all containers are already specified by *, but saw more than one container_name=container_image pairs',
      )
    }
    const reimaged = (container: Container): Container => {
      return { ...container, image: images.get(container.name) ?? images.get('*') ?? container.image }
    }

    call.forEach(objects, (object) => {
      if (!isKind(object, 'Pod') && !isWorkload(object)) {
        const { plural, kind } = typeOf(object)
        throw new Failure(
          `${plural}/${object.metadata.name} the object is not a pod or does not have a pod template: *v1.${kind}`,
        )
      }
      const { spec } = templateOf(object)
      const all = [...(spec.initContainers ?? []), ...spec.containers]
      for (const name of images.keys()) {
        if (name !== '*' && !all.some((container) => container.name === name)) {
          call.failures.push(new Failure(`unable to find container named "${name}"`))
        }
      }
      if (all.every((container) => reimaged(container).image === container.image)) return
      const next = {
        ...spec,
        containers: spec.containers.map(reimaged),
        initContainers: spec.initContainers?.map(reimaged),
      }
      const changed = withField(object, podSpecPath(object.kind), next)
      call.report(call.update(changed, 'failed to patch image update to pod template: '), 'image updated')
    })
  },
}
