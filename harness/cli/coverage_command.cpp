// jitquake coverage
#include "harness/cli/command.h"
#include "harness/cli/console.h"
#include "harness/search/guidance.h"
#include "harness/text.h"
#include "jit/errors.h"
#include "jit/symbols.h"

#include <fmt/ranges.h>

namespace jitquake::harness {
namespace {

struct CoverageOptions {
    std::filesystem::path folder;
    std::string runtime;
    std::size_t count = 40;
    bool json = false;
};

struct Gap {
    jit::CodeMap::Function function;
    std::size_t blocks = 0;
    std::size_t missed = 0;
};

/// The widest first.
std::vector<Gap> gapsOf(const jit::Coverage& coverage) {
    const std::vector<jit::Block> uncovered = coverage.uncovered();
    std::vector<Gap> gaps;
    for (const jit::CodeMap::Function function : coverage.map.functions()) {
        const auto blocks = coverage.map.blocksOf(function);
        const auto missed = static_cast<std::size_t>(std::ranges::count_if(
            blocks, [&](jit::Block each) { return std::ranges::binary_search(uncovered, each); }));
        gaps.push_back({function, blocks.size(), missed});
    }
    std::ranges::sort(gaps, std::greater(),
                      [](const Gap& gap) { return std::pair(gap.missed, gap.function.start); });
    return gaps;
}

int showCoverage(const CoverageOptions& options) {
    const jit::Runtime runtime = jit::findRuntime(options.runtime);
    const auto coverage = storedCoverage(options.folder, runtime);
    if (coverage->count() == 0) {
        throw jit::UserError(
            fmt::format("{} holds no coverage of .NET {}: give a campaign's folder, "
                        "and its --runtime",
                        options.folder.string(), runtime.version));
    }
    const auto nameOf = [&](std::uint32_t start) {
        return jit::functionName(runtime.framework / "libclrjit.so", start);
    };
    std::vector<Gap> gaps = gapsOf(*coverage);
    std::map<std::uint32_t, std::vector<std::string>> stringsIn;
    std::map<std::uint32_t, std::set<std::string>> enteredCallers;
    for (const Gap& gap : gaps) {
        std::vector<std::string>& strings = stringsIn[gap.function.start];
        for (const auto& [text, callee, isJump] : coverage->map.mentionsIn(gap.function)) {
            if (isJump && gap.missed < gap.blocks) {
                enteredCallers[callee].insert(nameOf(gap.function.start));
            } else if (callee == 0 && !std::ranges::contains(strings, text)) {
                strings.push_back(text);
            }
        }
    }
    std::erase_if(gaps, [](const Gap& gap) { return gap.missed == 0; });
    gaps.resize(std::min(gaps.size(), options.count));

    if (!options.json) {
        printLine(fmt::format("{} of {} blocks of .NET {}\nmissed blocks  bytes  function",
                              coverage->count(), coverage->map.blocks().size(), runtime.version));
    }
    for (const auto& [function, blocks, missed] : gaps) {
        const std::vector<std::string>& strings = stringsIn[function.start];
        if (options.json) {
            printJson({{"function", nameOf(function.start)},
                       {"bytes", function.bytes},
                       {"blocks", blocks},
                       {"missed", missed},
                       {"strings", strings},
                       {"entered_callers", enteredCallers[function.start]}});
        } else {
            printLine(printable(fmt::format("{:6} {:6} {:6}  {}  {:.100}", missed, blocks,
                                            function.bytes, nameOf(function.start),
                                            fmt::format("{}", fmt::join(strings, " | ")))));
        }
    }
    return NoFault;
}

} // namespace

Action coverageCommand(CLI::App& command) {
    auto options = std::make_shared<CoverageOptions>();
    command.add_option("folder", options->folder, "A campaign's folder")->required();
    command.add_option("--runtime", options->runtime, "A version or a path (the newest)");
    command.add_option("--count", options->count, "How many functions to list (40)");
    command.add_flag("--json", options->json, "One JSON object for each function");
    return [options](const auto& /*trailing*/) { return showCoverage(*options); };
}

} // namespace jitquake::harness
