// The jitquake command: picks a subcommand, and turns errors into exit codes.
#include "harness/cli/command.h"
#include "harness/cli/config_file.h"
#include "harness/cli/console.h"
#include "harness/cli/manual.h"
#include "harness/deadline.h"
#include "jit/errors.h"

#include <spdlog/spdlog.h>

#include <filesystem>

namespace jitquake::harness {
namespace {

struct Subcommand {
    const char* name;
    const char* summary;
    Action (*declare)(CLI::App&);
    bool takesTrailing = false;
};

constexpr std::array<Subcommand, 10> subcommands{{
    {"fuzz", "Run or resume a campaign", fuzzCommand},
    {"coverage", "List the functions of the JIT that a campaign has missed", coverageCommand},
    {"generate", "Write the programs of some seeds", generateCommand},
    {"run", "Judge assemblies or IL text; arguments for Main follow --", runCommand, true},
    {"minimize", "Shrink a program into a finding; arguments for Main follow --", minimizeCommand,
     true},
    {"explain", "Say why a program has its fault; arguments for Main follow --", explainCommand,
     true},
    {"watch", "Apply the limits to the command that follows --", watchCommand, true},
    {"report", "Merge campaigns or shards into one report", reportCommand},
    {"convert", "Turn IL text into an assembly, or back", convertCommand},
    {"runtimes", "List or install runtimes", runtimesCommand},
}};

int dispatch(std::vector<std::string> arguments) {
    CLI::App app("A stress fuzzer and hang detector for the .NET JIT.", "jitquake");
    app.set_version_flag("--version", JITQUAKE_VERSION);
    app.require_subcommand(0, 1);
    const CLI::Option* manual = app.add_flag("--manual")->description("Print the man page");
    const CLI::Option* completions =
        app.add_flag("--completions")->description("Print the completions for bash");
    const bool needsAll = std::ranges::any_of(arguments, [](const std::string& each) {
        return each == "--manual" || each == "--completions" || each.starts_with("--config");
    });
    bool isVerbose = false;
    std::vector<Action> actions;
    for (const Subcommand& subcommand : subcommands) {
        CLI::App& command = *app.add_subcommand(subcommand.name, subcommand.summary);
        // Declaring every command's options would add a millisecond to each start.
        const bool isWanted = needsAll || std::ranges::contains(arguments, subcommand.name);
        actions.push_back(isWanted ? subcommand.declare(command) : Action());
        command.add_flag("-v,--verbose", isVerbose, "Log every step");
        command.add_option("--config", "A TOML file of further options");
    }

    const auto separator = std::ranges::find(arguments, "--");
    const std::vector<std::string> trailing(separator + (separator != arguments.end()),
                                            arguments.end());
    arguments.erase(separator, arguments.end());
    addConfigured(app, arguments);
    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw jit::UserError(fmt::format("{}; see --help", error.what()));
    }
    if (*manual || *completions) {
        fmt::print("{}", *manual ? manPageOf(app) : completionsOf(app));
        return NoFault;
    }
    spdlog::set_level(isVerbose ? spdlog::level::debug : spdlog::level::info);

    for (std::size_t index = 0; index < subcommands.size(); ++index) {
        if (app.got_subcommand(subcommands[index].name)) {
            if (!trailing.empty() && !subcommands[index].takesTrailing) {
                throw jit::UserError(
                    fmt::format("{} takes nothing after --", subcommands[index].name));
            }
            return actions[index](trailing);
        }
    }
    fmt::print(stderr, "{}", app.help());
    return BadUsage;
}

int fail(ExitCode code, std::string_view message) {
    showStatus("");
    printError(fmt::format("{}{}", code == InternalFailure ? "internal error: " : "", message));
    return code;
}

} // namespace
} // namespace jitquake::harness

int main(int count, char** arguments) {
    using namespace jitquake::harness;
    try {
        startLogging();
        return dispatch({arguments + 1, arguments + count});
    } catch (const Interrupted& error) {
        return fail(WasInterrupted, error.what());
    } catch (const jitquake::jit::UserError& error) {
        return fail(BadUsage, error.what());
    } catch (const std::filesystem::filesystem_error& error) {
        return fail(BadUsage,
                    fmt::format("{}: {}", error.path1().string(), error.code().message()));
    } catch (const std::exception& error) {
        return fail(InternalFailure, error.what());
    }
}
