#include "harness/text.h"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace jitquake::harness {
namespace {

/// More backticks than `text` has in a row.
std::string fenceFor(std::string_view text, std::size_t least) {
    std::size_t run = 0;
    for (const char character : text) {
        run = character == '`' ? run + 1 : 0;
        least = std::max(least, run + 1);
    }
    std::string fence(least, '`');
    return fence;
}

} // namespace

std::string sizeText(std::uint64_t bytes) {
    auto amount = static_cast<double>(bytes);
    const char* unit = "bytes";
    for (const char* larger : {"KB", "MB", "GB"}) {
        if (amount >= 1024) {
            amount /= 1024;
            unit = larger;
        }
    }
    return fmt::format("{:.4g} {}", std::round(amount * 10) / 10, unit);
}

std::string printable(std::string_view text) {
    std::string result(text);
    std::ranges::replace_if(
        result, [](unsigned char character) { return character < ' ' || character == 0x7F; }, '?');
    return result;
}

std::string shellWord(std::string_view text) {
    return "'" + boost::replace_all_copy(std::string(text), "'", R"('\'')") + "'";
}

std::string codeSpan(std::string_view text) {
    const std::string fence = fenceFor(text, 1);
    return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", printable(text));
}

std::string codeBlock(std::string_view text, std::string_view language) {
    return fmt::format("{0}{1}\n{2}{3}{0}\n", fenceFor(text, 3), language, text,
                       text.ends_with('\n') ? "" : "\n");
}

std::string jsonText(const nlohmann::ordered_json& value, int indent) {
    return value.dump(indent, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

} // namespace jitquake::harness
