/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   syntax.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SYNTAX_H
# define SYNTAX_H

# include "core/moves.h"

/* The lines that look like comments, and have a meaning among the moves. */
# define WAIT_LINE "#wait"
# define PROOF_LINE "#proof"
# define TOLL_WORD "#toll"

t_token_kind	keyword_kind(t_slice line);
void			move_read(t_move_reader *reader, t_token *token);

#endif
