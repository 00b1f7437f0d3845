# Every cluster upgrade hangs on its first drain. Let the drains finish,
# without giving up the protection that `payments` has. To watch it happen,
# drain a node.
