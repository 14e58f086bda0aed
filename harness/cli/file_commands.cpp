// The commands that judge nothing: jitquake generate, convert and runtimes.
#include "generator/il/image/writer.h"
#include "generator/il/text/printer.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/files.h"
#include "harness/program_file.h"
#include "harness/runtime_intrinsics.h"
#include "harness/text.h"
#include "jit/errors.h"
#include "jit/runtimes/install.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

struct GenerateOptions {
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> count;
    fs::path folder;
    FamilyOptions families;
    std::optional<std::string> runtime;
};

int generate(const GenerateOptions& options) {
    const generator::FamilySet families = options.families.families();
    const bool needsRuntime = std::ranges::all_of(families, &generator::Family::needsIntrinsics);
    std::vector<Target> targets;
    if (options.runtime || needsRuntime) {
        targets.push_back({.runtime = jit::findRuntime(options.runtime.value_or(""))});
    }
    const auto intrinsics = targets.empty() ? nullptr : intrinsicsOf(targets, families);
    create_directories(options.folder);
    for (std::uint64_t index = 0; index < options.count.value_or(1); ++index) {
        const std::uint64_t seed = *options.seed + index;
        const il::Module module = generator::generateProgram(seed, families, intrinsics.get());
        writeFile(options.folder / fmt::format("{}.dll", seed), il::writeImage(module));
        writeFile(options.folder / fmt::format("{}.il", seed), il::printModule(module));
    }
    return NoFault;
}

int convert(const fs::path& input, const fs::path& output) {
    const std::string extension = boost::to_lower_copy(output.extension().string());
    if (extension != ".il" && extension != ".dll" && extension != ".exe") {
        throw jit::UserError(fmt::format(
            "cannot tell what {} should be: end its name in .il or .dll", output.string()));
    }
    if (std::error_code missing; equivalent(input, output, missing)) {
        throw jit::UserError(
            fmt::format("{} is the input itself: give another name", output.string()));
    }
    const std::vector<jit::Runtime> runtimes = jit::installedRuntimes();
    const ProgramFile file =
        ProgramFile::load(input, runtimes.empty() ? "" : runtimes.front().framework);
    try {
        if (extension == ".il") {
            writeFile(output, il::printModule(file.module));
        } else {
            writeFile(output, il::writeImage(file.module));
        }
    } catch (const il::FormatError& error) {
        throw jit::UserError(fmt::format("{}: {}", input.string(), error.what()));
    }
    return NoFault;
}

struct RuntimesOptions {
    std::string version;
    bool json = false;
};

int runtimes(const RuntimesOptions& options) {
    const std::vector<jit::Runtime> found = options.version.empty()
                                                ? jit::installedRuntimes()
                                                : std::vector{jit::installRuntime(options.version)};
    for (const jit::Runtime& runtime : found) {
        if (options.json) {
            printJson({{"version", runtime.version},
                       {"path", runtime.framework.string()},
                       {"launcher", runtime.launcher.string()}});
        } else {
            printLine(
                printable(fmt::format("{:<10} {}", runtime.version, runtime.framework.string())));
        }
    }
    if (found.empty()) {
        spdlog::info("no .NET runtime found: run `jitquake runtimes install 10`");
    }
    return NoFault;
}

} // namespace

Action generateCommand(CLI::App& command) {
    auto options = std::make_shared<GenerateOptions>();
    addCount(command, "--seed", "The first seed", options->seed)->required();
    addCount(command, "--count", "How many seeds (1)", options->count, 1);
    command.add_option("--out", options->folder, "Where SEED.dll and SEED.il go")->required();
    command.add_option("--runtime", options->runtime,
                       "Use this runtime's vectors and x86 intrinsics too");
    options->families.declare(command);
    return [options](const auto& /*trailing*/) { return generate(*options); };
}

Action convertCommand(CLI::App& command) {
    auto files = std::make_shared<std::pair<fs::path, fs::path>>();
    command.add_option("IN", files->first, "An assembly or IL text")->required();
    command.add_option("OUT", files->second, "A name that ends in .il or .dll")->required();
    return [files](const auto& /*trailing*/) { return convert(files->first, files->second); };
}

Action runtimesCommand(CLI::App& command) {
    auto options = std::make_shared<RuntimesOptions>();
    command.add_flag("--json", options->json, "Print one JSON object a line");
    command.add_subcommand("install", "Install a runtime")
        ->fallthrough()
        ->add_option("VERSION", options->version, "Such as 10 or 9.0.4")
        ->required();
    return [options](const auto& /*trailing*/) { return runtimes(*options); };
}

} // namespace jitquake::harness
