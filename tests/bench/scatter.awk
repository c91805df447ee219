# Places `ants` ants anew on a generated map's rooms, in a `shape`:
#   door   left of a wall with one gap, with their goals right of it
#   flock  packed in one corner, with their goals in the opposite one
#   exit   spread evenly, with the map's own end

/^##end/ { is_end = 1 }
/^#/ || NR == 1 { next }

NF == 3 {
    rooms++
    name[rooms] = $1; x[rooms] = $2; y[rooms] = $3
    if (is_end) mark[rooms] = "##end\n"
    if ($2 > side) side = $2
    is_end = 0
    next
}

{ tunnel[++tunnels] = $0 }

# Marks `ants` of the unmarked rooms from column `left` to `right`, at even steps.
function spread(command, left, right,    room, count, free, ant) {
    for (room = 1; room <= rooms; room++)
        if (x[room] >= left && x[room] <= right && mark[room] == "") free[count++] = room
    for (ant = 0; ant < ants; ant++) mark[free[int(ant * count / ants)]] = command
}

function pack(command, corner,    reach, room, placed) {
    for (reach = 0; placed < ants; reach++)
        for (room = 1; room <= rooms && placed < ants; room++)
            if ((x[room] + y[room] - 2 * corner) ^ 2 == reach ^ 2) { mark[room] = command; placed++ }
}

END {
    # A hall has no pillar on an even row or column.
    middle = 2 * int(side / 4)
    if (shape == "door") { spread("##ant\n", 0, middle - 1); spread("##goal\n", middle + 1, side) }
    if (shape == "flock") { pack("##ant\n", 0); pack("##goal\n", side) }
    if (shape == "exit") spread("##ant\n", 0, side)
    print ants
    for (room = 1; room <= rooms; room++) {
        if (shape == "door" && x[room] == middle && y[room] != middle) is_wall[name[room]] = 1
        else print mark[room] name[room], x[room], y[room]
    }
    for (at = 1; at <= tunnels; at++) {
        split(tunnel[at], ends, "-")
        if (!(ends[1] in is_wall) && !(ends[2] in is_wall)) print tunnel[at]
    }
}
