# The cluster upgrade has been draining `node-1` since Friday. Let `kubectl
# drain node-1` finish, without giving up the protection that `payments`
# has.
