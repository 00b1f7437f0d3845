# The database went down last night, and there are no logs from its node.
# Nothing is Pending, and the DaemonSet says that all is well. Get logs from
# every node.
