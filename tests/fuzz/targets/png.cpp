// A mutation breaks a CRC and stops there, so the input is also read with its CRCs mended, and as raw rows.
#include "maze_files.hpp"
#include "targets.hpp"

namespace {

std::string with_right_crcs(const std::string &input) {
    std::string file = kPngSignature;
    for (size_t at = file.size(); at + 8 <= input.size();) {
        const size_t size = static_cast<unsigned char>(input[at + 2]) << 8 | static_cast<unsigned char>(input[at + 3]);
        file += png_chunk(input.substr(at + 4, 4), input.substr(at + 8, size));
        at += size + 12;
    }
    return file;
}

// The first three bytes pick the kind and the size, and the rest is the filtered rows.
std::string as_rows(const std::string &input) {
    std::mt19937 random(input[0]);
    return png_header(input[1] & 31, input[2] & 31, random_png_kind(random)) + png_chunk("PLTE", std::string(6, input[0])) +
           png_chunk("IDAT", zlib_stored(input.substr(3))) + png_chunk("IEND", "");
}

void read_and_solve(const std::string &file) {
    const Run searched = run_whole_and_in_pieces("maze --format png --summary", file);
    if (searched.status != 0) return;
    const Run walked = run_capped("tremaux --summary", file);
    walked.require(walked.status == kOutOfMemory || walked.figure("shortest=") == searched.figure("route="), searched.out);
    run_capped("maze --draw png", file);
}

}  // namespace

void fuzz_png(const std::string &input) {
    run_capped("maze --format png", input);
    read_and_solve(with_right_crcs(input));
    if (input.size() > 3) read_and_solve(as_rows(input));
}
