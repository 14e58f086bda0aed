#include "harness/cli/config_file.h"

#include "harness/files.h"
#include "jit/errors.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

std::vector<std::string> argumentsIn(const std::filesystem::path& file, const CLI::App& app,
                                     const CLI::App& command,
                                     const std::vector<std::string>& given) {
    std::istringstream text(readTypedText(file));
    std::vector<std::string> arguments;
    for (const CLI::ConfigItem& item : CLI::ConfigTOML().from_config(text)) {
        if (item.name == "++" || item.name == "--") { // The parser's marks around a section.
            continue;
        }
        const std::string name = "--" + item.name;
        const auto takers = app.get_subcommands([&](const CLI::App* each) {
            return (item.parents.empty() || item.parents == std::vector{each->get_name()}) &&
                   each->get_option_no_throw(name) != nullptr && name != "--config";
        });
        if (takers.empty()) {
            throw jit::UserError(
                fmt::format("{}: '{}' is no option; write lines such as time = 10m", file.string(),
                            item.fullname()));
        }
        const bool isGiven = std::ranges::any_of(given, [&](const std::string& each) {
            return each == name || each.starts_with(name + "=");
        });
        if (std::ranges::contains(takers, &command) && !isGiven) {
            for (const std::string& value : item.inputs) {
                arguments.push_back(fmt::format("{}={}", name, value));
            }
        }
    }
    return arguments;
}

} // namespace

void addConfigured(CLI::App& app, std::vector<std::string>& arguments) {
    constexpr std::string_view joined = "--config=";
    const auto commands = app.get_subcommands([&](const CLI::App* each) {
        return !arguments.empty() && each->get_name() == arguments.front();
    });
    for (std::size_t index = 1; index < arguments.size() && !commands.empty(); ++index) {
        const bool isJoined = arguments[index].starts_with(joined);
        if (isJoined || arguments[index - 1] == "--config") {
            const std::string file = arguments[index].substr(isJoined ? joined.size() : 0);
            std::ranges::move(argumentsIn(file, app, *commands.front(), arguments),
                              std::back_inserter(arguments));
            return;
        }
    }
}

} // namespace jitquake::harness
