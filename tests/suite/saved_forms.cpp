// However an editor or a shell saved the input, the same bytes come out.
#include "sample_runs.hpp"

namespace {

using Text = const std::string &;

std::string replaced(Text text, char old, const char *with) {
    std::string result;
    for (const char byte : text) {
        if (byte == old) result += with;
        else result += byte;
    }
    return result;
}

std::string around_lines(Text text, const char *before, const char *after) {
    std::string result;
    for (Text line : split(text, '\n')) result.append(before).append(line).append(after).append("\n");
    return result;
}

// A comment is echoed as it stands, so it keeps its spaces.
std::string between_fields(Text text, const char *blanks) {
    std::string result;
    for (Text line : split(text, '\n')) result.append(line.rfind("# ", 0) == 0 ? line : replaced(line, ' ', blanks)).append("\n");
    return result;
}

std::string in_utf16(Text text, bool big_endian) {
    std::string result;
    const auto put = [&](unsigned unit) {
        result += static_cast<char>(big_endian ? unit >> 8 : unit);
        result += static_cast<char>(big_endian ? unit : unit >> 8);
    };
    put(0xfeff);
    for (size_t at = 0; at < text.size();) {
        unsigned code = static_cast<unsigned char>(text[at++]);
        const int more = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);
        if (more > 0) code &= 0x3fU >> more;
        for (int count = 0; count < more; ++count) code = code << 6 | (text[at++] & 0x3fU);
        if (code > 0xffff) put(0xd800 + ((code - 0x10000) >> 10));
        put(code > 0xffff ? 0xdc00 + (code & 0x3ff) : code);
    }
    return result;
}

struct Form {
    const char *name;
    std::string (*save)(Text);
    bool suits_drawings = true;
};

const Form kForms[] = {
    {"CRLF", [](Text text) { return replaced(text, '\n', "\r\n"); }},
    {"CR", [](Text text) { return replaced(text, '\n', "\r"); }},
    {"no last line end", [](Text text) { return text.substr(0, text.size() - 1); }},
    {"a byte-order mark", [](Text text) { return "\xef\xbb\xbf" + text; }},
    {"UTF-16 LE with CRLF", [](Text text) { return in_utf16(replaced(text, '\n', "\r\n"), false); }},
    {"UTF-16 BE", [](Text text) { return in_utf16(text, true); }},
    {"empty lines around", [](Text text) { return "\n \n" + text + "\n\t\n"; }},
    {"an empty line after each", [](Text text) { return replaced(text, '\n', "\n\n"); }},
    {"blanks after each line", [](Text text) { return around_lines(text, "", " \t "); }},
    {"spaces before each line", [](Text text) { return around_lines(text, "   ", ""); }},
    {"a tab before each line", [](Text text) { return around_lines(text, "\t", ""); }},
    {"tabs between fields", [](Text text) { return between_fields(text, "\t"); }, false},
    {"spaces between fields", [](Text text) { return between_fields(text, "   "); }, false},
};

}  // namespace

TEST(saved_forms_give_the_same_bytes_out) {
    for (const SampleRun &clean : sample_runs()) {
        const Context arguments(clean.arguments), input(clean.input);
        const Outcome wanted = clean.under({});
        CHECK_EQ(wanted.status, 0);
        CHECK(!wanted.out.empty());
        if (clean.layout == Layout::kBinary || clean.input.empty()) continue;
        for (const Form &form : kForms) {
            if (!form.suits_drawings && clean.layout == Layout::kDrawing) continue;
            const Context context(form.name);
            SampleRun saved = clean;
            saved.input = form.save(clean.input);
            if (!clean.true_map.empty()) saved.true_map = form.save(clean.true_map);
            // One byte a read parts each CR from its LF, and each UTF-16 unit in two.
            for (const size_t most_read : {SIZE_MAX, size_t{1}}) {
                Conditions conditions;
                conditions.most_read = most_read;
                const Outcome outcome = saved.under(conditions);
                CHECK_EQ(outcome.err, wanted.err);
                CHECK_EQ(outcome.out, wanted.out);
                CHECK_EQ(outcome.status, 0);
            }
        }
    }
}
