/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   config.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CONFIG_H
# define CONFIG_H

# include "maze/audit.h"

/* Those before KEY_SEED are mandatory. */
typedef enum e_key
{
	KEY_WIDTH,
	KEY_HEIGHT,
	KEY_ENTRY,
	KEY_EXIT,
	KEY_OUTPUT_FILE,
	KEY_PERFECT,
	KEY_SEED,
	KEY_COUNT
}	t_key;

/* KEY_COUNT for a key that is none of these. */
t_key		key_named(t_slice name);
const char	*key_name(t_key key);

/* NULL where the value is taken, and otherwise what the key takes. */
const char	*config_set(t_maze_config *config, t_key key, t_slice value);

#endif
