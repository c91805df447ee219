# Turns one workload's runs into a row a program; with no runs, the heading.
# A run is: place, input, microseconds, kilobytes, result, turns over, label,
# sorted by the first three. Place 0 is cat and place 1 lem-in.

function row(name, time, ratio, peak, answers, label) {
    printf "%-14s %10s %9s %8s  %-24s %s\n", name, time, ratio, peak, answers, label
}

# The mean over the inputs of each one's median time.
function typical(place,    input, n, sum) {
    for (input = 0; input < inputs; input++) {
        n = runs[place, input]
        sum += (times[place, input, int((n + 1) / 2)] + times[place, input, int(n / 2) + 1]) / 2
    }
    return sum / inputs
}

function answers(place,    kinds, k, input, count, turns, text) {
    split("wrong crash timeout flood longer", kinds, " ")
    for (k = 1; k in kinds; k++) {
        count = turns = 0
        for (input = 0; input < inputs; input++) {
            if (worst[place, input] != kinds[k]) continue
            count++
            turns += over[place, input]
        }
        if (count == 0) continue
        text = text (text == "" ? "" : ", ") kinds[k] " " count "/" inputs
        if (kinds[k] == "longer") text = text " (+" turns ")"
    }
    return text != "" ? text : place == 0 ? "-" : "optimal"
}

BEGIN { FS = "\t" }

{
    places = $1 + 1
    if ($2 + 1 > inputs) inputs = $2 + 1
    label[$1] = $7
    times[$1, $2, ++runs[$1, $2]] = $3
    if ($4 + 0 > peak[$1] + 0) peak[$1] = $4
    if ($5 == "longer" && $6 + 0 > over[$1, $2] + 0) over[$1, $2] = $6
    if ($5 != "ok" && $5 != "-" && (worst[$1, $2] == "" || $5 != "longer")) worst[$1, $2] = $5
    if ($5 == "timeout") cut_short[$1] = ">"
    if ($5 == "crash" || $5 == "flood") unfinished[$1] = 1
}

END {
    if (NR == 0) row("workload", "ms", "x lem-in", "peak MB", "answers", "program")
    for (place = 0; place < places; place++) {
        time = cut_short[place] sprintf("%.2f", typical(place) / 1000)
        ratio = typical(place) / typical(1)
        ratio = cut_short[place] sprintf(ratio < 0.1 ? "%.4f" : "%.2f", ratio)
        if (unfinished[place]) time = "-"
        if (unfinished[place] || unfinished[1] || cut_short[1]) ratio = "-"
        row(workload, time, ratio, sprintf("%.1f", peak[place] * 1024 / 1e6), answers(place), label[place])
    }
}
