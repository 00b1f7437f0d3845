# `etcd-backup` has to run on the control plane, and did so for years. On
# the new cluster it waits. Bring it back.
