/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   huffman_tree.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "zlib.h"

/* No leaf is a parent, so 0 can stand for none. */
#define NO_PARENT 0

/* The lightest node that occurs and has no parent yet; -1 if there is none. */
static int	lightest_root(const t_code_tree *tree)
{
	int	best;
	int	node;

	best = -1;
	node = 0;
	while (node < tree->nodes)
	{
		if (tree->weights[node] > 0 && tree->parents[node] == NO_PARENT
			&& (best < 0 || tree->weights[node] < tree->weights[best]))
			best = node;
		node++;
	}
	return (best);
}

/* Huffman's algorithm: joins the two lightest trees, until one is left. */
static void	join_trees(t_code_tree *tree)
{
	int	first;
	int	second;

	while (true)
	{
		first = lightest_root(tree);
		tree->parents[first] = tree->nodes;
		second = lightest_root(tree);
		if (second < 0)
			break ;
		tree->parents[second] = tree->nodes;
		tree->weights[tree->nodes++] = tree->weights[first]
			+ tree->weights[second];
	}
	tree->parents[first] = NO_PARENT;
}

/* A symbol's length is its depth. False if one is too deep. */
static bool	take_lengths(t_huffman *code, const t_code_tree *tree, int symbols)
{
	int	depth;
	int	node;

	while (symbols-- > 0)
	{
		depth = 0;
		node = tree->parents[symbols];
		while (node != NO_PARENT)
		{
			depth++;
			node = tree->parents[node];
		}
		if (depth > LONGEST_CODE)
			return (false);
		code->lengths[symbols] = (uint8_t)depth;
	}
	return (true);
}

/* Two symbols or more must occur. Halving the counts makes the tree flatter. */
void	huffman_from_counts(t_huffman *code, const int64_t *counts, int symbols)
{
	t_code_tree	tree;
	int			halvings;
	bool		fits;

	fits = false;
	halvings = 0;
	while (!fits)
	{
		ft_zero(&tree, sizeof(tree));
		while (tree.nodes < symbols)
		{
			if (counts[tree.nodes] > 0)
				tree.weights[tree.nodes] = (counts[tree.nodes] >> halvings) + 1;
			tree.nodes++;
		}
		join_trees(&tree);
		fits = take_lengths(code, &tree, symbols);
		halvings++;
	}
	huffman_from_lengths(code, symbols);
}
