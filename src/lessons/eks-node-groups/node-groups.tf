resource "aws_eks_node_group" "general" {
  node_group_name = "general"
  instance_types  = ["m5.large"]

  scaling_config {
    desired_size = 1
    min_size     = 1
    max_size     = 4
  }
}

resource "aws_eks_node_group" "reports" {
  node_group_name = "reports"
  instance_types  = ["m5.xlarge"]

  scaling_config {
    desired_size = 1
    min_size     = 1
    max_size     = 4
  }

  labels = {
    workload = "reports"
  }

  taint {
    key    = "workload"
    value  = "reports"
    effect = "NO_EXECUTE"
  }
}
