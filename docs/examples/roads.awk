# Turns a table of one-way roads into a map. A place that no road leaves is an exit.
NR > 1 && NF {
    cars[$1] += $5; total += $5; leaves[$1]
    for (end = 1; end <= 2; end++) if (!seen[$end]++) places[++count] = $end
    roads = roads sprintf("%s-%s [turns=%d capacity=%d one-way]\n", $1, $2, $3 + ($3 > int($3)), $4)
}
END {
    print total
    for (at = 1; at <= count; at++) {
        place = places[at]
        print place, 0, 0, (place in leaves ? "[capacity=any" (cars[place] ? " ants=" cars[place] : "") "]" : "[exit]")
    }
    printf "%s", roads
}
