# `checkout` began as a copy of the `batch` manifest. Now half of the shop
# runs on a node that can vanish, and half of the batch work runs at full
# price. Sort them out.
