# The cluster upgrade has been draining `node-1` since Friday. Let its
# drains finish, without giving up the protection that `payments` has.
