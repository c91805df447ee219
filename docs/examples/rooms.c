/* Builds a colony by calls, and prints its turns and its proof. */
#include <inttypes.h>
#include <lemin.h>
#include <stdio.h>

enum { PORCH, HALL, CELLAR, LARDER, NEST, ROOMS };

static int build(t_lemin *solver)
{
    static const char *const names[ROOMS] = {"porch", "hall", "cellar", "larder", "nest"};
    static const size_t tunnels[][2] = {
        {PORCH, HALL}, {HALL, NEST}, {PORCH, CELLAR}, {CELLAR, LARDER}, {LARDER, NEST}};
    int status = LEMIN_DONE;

    for (size_t i = 0; i < ROOMS && status == LEMIN_DONE; i++)
        status = lemin_add_room(solver, names[i]);
    for (size_t i = 0; i < sizeof tunnels / sizeof *tunnels && status == LEMIN_DONE; i++)
        status = lemin_add_tunnel(solver, tunnels[i][0], tunnels[i][1]);
    return status == LEMIN_DONE ? lemin_set_ants(solver, 3, PORCH, NEST) : status;
}

static int print_turns(t_lemin *solver)
{
    const t_lemin_move *moves;
    size_t count;
    int status = LEMIN_DONE;

    for (int64_t turn = 1; turn <= lemin_turns(solver) && status == LEMIN_DONE; turn++) {
        status = lemin_next_turn(solver, &moves, &count);
        for (size_t i = 0; i < count; i++)
            printf("L%" PRId64 "-%s%c", moves[i].ant, lemin_room_name(solver, moves[i].to),
                   i + 1 < count ? ' ' : '\n');
    }
    return status;
}

static int print_proof(t_lemin *solver)
{
    const t_lemin_toll *tolls;
    size_t count;
    const int status = lemin_proof(solver, &tolls, &count);

    for (size_t i = 0; i < count; i++)
        printf("#toll %s %" PRId64 "\n", lemin_room_name(solver, tolls[i].room), tolls[i].amount);
    return status;
}

int main(void)
{
    t_lemin *solver = lemin_new();
    int status = build(solver);

    if (status == LEMIN_DONE)
        status = lemin_solve(solver);
    if (status == LEMIN_DONE)
        status = print_turns(solver);
    if (status == LEMIN_DONE)
        status = print_proof(solver);
    if (status != LEMIN_DONE)
        fprintf(stderr, "ERROR: %s\n", lemin_error(solver));
    lemin_free(solver);
    return status;
}
