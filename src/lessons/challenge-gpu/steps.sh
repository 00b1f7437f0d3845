# A costly GPU node has stood idle all week, while the job that it was
# bought for waits. Get `trainer` running, and keep everyone else off that
# node.
