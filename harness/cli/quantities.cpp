#include "harness/cli/quantities.h"

#include "harness/text.h"
#include "jit/errors.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

#include <charconv>
#include <map>

namespace jitquake::harness {
namespace {

[[noreturn]] void refuse(const std::string& option, const std::string& text,
                         const std::string& wanted) {
    throw jit::UserError(fmt::format("{} wants {}, not '{}'", option, wanted, text));
}

/// Negative if `text` is not a number with one of `units`.
double scaled(const std::string& text, const std::map<std::string, double>& units) {
    double amount = 0;
    const char* const end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, amount);
    const auto unit = units.find(boost::to_lower_copy(std::string(rest, end)));
    return error == std::errc() && unit != units.end() ? amount * unit->second : -1;
}

} // namespace

std::uint64_t parseCount(const std::string& option, const std::string& text, std::uint64_t least,
                         std::uint64_t most) {
    std::uint64_t count = 0;
    const char* const end = text.data() + text.size();
    const auto [rest, error] = std::from_chars(text.data(), end, count);
    if (error != std::errc() || rest != end || count < least || count > most) {
        refuse(option, text, fmt::format("a whole number from {} to {}", least, most));
    }
    return count;
}

jit::Duration parseTime(const std::string& option, const std::string& text) {
    constexpr double year = 365 * 86400;
    const double seconds = scaled(
        text,
        {{"", 1}, {"ms", 0.001}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}});
    if (const bool isInRange = seconds > 0 && seconds <= year; !isInRange) {
        refuse(option, text, "a time such as 500ms, 10s, 2m or 8h, up to a year");
    }
    return std::chrono::duration_cast<jit::Duration>(std::chrono::duration<double>(seconds));
}

std::uint64_t parseSize(const std::string& option, const std::string& text, std::uint64_t least,
                        std::uint64_t most) {
    std::map<std::string, double> units{{"", 1}, {"b", 1}};
    double factor = 1;
    for (const std::string prefix : {"k", "m", "g", "t"}) {
        units[prefix] = units[prefix + "b"] = units[prefix + "ib"] = factor *= 1024;
    }
    const double bytes = scaled(text, units);
    if (const bool isInRange =
            bytes >= static_cast<double>(least) && bytes <= static_cast<double>(most);
        !isInRange) {
        refuse(option, text,
               fmt::format("a size such as 512K, 8M or 2G, from {} to {}", sizeText(least),
                           sizeText(most)));
    }
    return static_cast<std::uint64_t>(bytes);
}

} // namespace jitquake::harness
