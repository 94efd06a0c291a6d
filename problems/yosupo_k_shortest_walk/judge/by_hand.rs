//! Eppstein's algorithm, with persistent leftist heaps of sidetracks.
use astar_kit::plain_input::read;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Node 0 is the empty heap.
#[derive(Clone, Copy, Default)]
struct Node {
	extra: u64,
	to: usize,
	rank: u8,
	children: [usize; 2],
}

fn insert(nodes: &mut Vec<Node>, heap: usize, extra: u64, to: usize) -> usize {
	let mut top = Node { extra, to, rank: 1, children: [heap, 0] };
	if heap != 0 && nodes[heap].extra < extra {
		top = nodes[heap];
		top.children[1] = insert(nodes, top.children[1], extra, to);
		top.children.sort_by_key(|&child| Reverse(nodes[child].rank));
		top.rank = nodes[top.children[1]].rank + 1;
	}
	nodes.push(top);
	nodes.len() - 1
}

fn main() {
	let (n, m, s, t): (usize, usize, usize, usize) = (read(), read(), read(), read());
	let k: usize = read();
	let edges: Vec<(usize, usize, u64)> = (0..m).map(|_| (read(), read(), read())).collect();
	let (mut out, mut into) = (vec![Vec::new(); n], vec![Vec::new(); n]);
	for (i, &(u, v, _)) in edges.iter().enumerate() {
		out[u].push(i);
		into[v].push(i);
	}
	let (mut h, mut tree_edge, mut order) = (vec![None; n], vec![m; n], Vec::new());
	let mut near = BinaryHeap::from([Reverse((0, t, m))]);
	while let Some(Reverse((d, v, edge))) = near.pop() {
		if h[v].is_none() {
			h[v] = Some(d);
			tree_edge[v] = edge;
			order.push(v);
			near.extend(into[v].iter().map(|&i| Reverse((d + edges[i].2, edges[i].0, i))));
		}
	}
	let (mut nodes, mut heap) = (vec![Node::default()], vec![0; n]);
	for v in order {
		heap[v] = edges.get(tree_edge[v]).map_or(0, |edge| heap[edge.1]);
		for &i in out[v].iter().filter(|&&i| i != tree_edge[v]) {
			if let (Some(here), Some(there)) = (h[v], h[edges[i].1]) {
				heap[v] = insert(&mut nodes, heap[v], edges[i].2 + there - here, edges[i].1);
			}
		}
	}
	// The shortest walk takes no sidetrack, and goes on to those from s.
	nodes.push(Node { to: s, ..Node::default() });
	let mut open: BinaryHeap<_> = h[s].iter().map(|&d| Reverse((d, nodes.len() - 1))).collect();
	let mut lines = Vec::new();
	while let Some(Reverse((length, i))) = open.pop() {
		if lines.len() == k {
			break;
		}
		lines.push(length.to_string());
		let Node { extra, to, children: [left, right], .. } = nodes[i];
		for &(base, next) in &[(length, heap[to]), (length - extra, left), (length - extra, right)]
		{
			if next != 0 {
				open.push(Reverse((base + nodes[next].extra, next)));
			}
		}
	}
	lines.resize(k, "-1".to_string());
	println!("{}", lines.join("\n"));
}
