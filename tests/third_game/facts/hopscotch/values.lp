longest_hop(2).
