// jitquake-choose-seeds FOLDER
// Writes the programs of corpus/: for each family, the small ones that add most blocks of the
// newest JIT to those of the seeds before them, and are healthy on every installed runtime.
#include "generator/il/image/writer.h"
#include "generator/il/text/printer.h"
#include "generator/mutate/call_graph.h"
#include "generator/mutate/site.h"
#include "harness/files.h"
#include "harness/judge/judge.h"
#include "harness/runtime_intrinsics.h"
#include "harness/search/trim.h"
#include "jit/coverage/coverage.h"

#include <fmt/format.h>

namespace jitquake::harness {
namespace {

constexpr std::size_t seedCount = 36;
constexpr std::size_t mostInstructions = 220;
constexpr int candidatesPerSeed = 50;
constexpr int mostDraws = 2000;
constexpr std::size_t mostInputs = 3;

/// One root of the seed's program, on a few inputs.
il::Module smallProgram(std::uint64_t seed, const generator::FamilySet& families,
                        const generator::Intrinsics* intrinsics) {
    generator::Choices choices(seed);
    il::Module module = generator::generateProgram(seed, families, intrinsics);
    const il::MethodId root = *generator::drawMethodUnderTest(module, choices);
    module = onlyRootOf(std::move(module), root);
    generator::Site main(module, *module.entryPoint, choices);
    const auto& calls = main.anatomy.statements;
    if (calls.size() > mostInputs + 1) {
        main.replace({calls[mostInputs].range.begin, calls.back().range.begin}, {});
    }
    return module;
}

void chooseSeeds(const std::filesystem::path& folder) {
    Lab lab({.runtime = jit::findRuntime("")}, generatedInvocation());
    std::list<Lab> everywhere;
    for (const jit::Runtime& runtime : jit::installedRuntimes()) {
        everywhere.emplace_back(Target{.runtime = runtime}, generatedInvocation());
    }
    jit::Coverage chosen(lab.target.runtime);
    // So that every runtime can run them.
    const auto intrinsics =
        intrinsicsOf({{.runtime = jit::findRuntime("6")}}, generator::selectFamilies());
    const auto families = generator::allFamilies();
    std::uint64_t seed = 0;
    for (std::size_t index = 0; index < seedCount; ++index) {
        const generator::Family& family = families[index % families.size()];
        const std::vector<jit::Block> uncovered = chosen.uncovered();
        std::vector<jit::BlockHit> most;
        std::string best;
        for (int draws = 0, tried = 0; draws < mostDraws && tried < candidatesPerSeed; ++draws) {
            const il::Module program = smallProgram(
                ++seed, {&family, &families[draws % families.size()]}, intrinsics.get());
            if (program.instructionCount() > mostInstructions) {
                continue;
            }
            ++tried;
            const il::Bytes image = il::writeImage(program);
            jit::Request request = lab.request(image);
            request.watchedBlocks = uncovered;
            jit::Observation run = lab.run(Setting::Tested, request);
            const auto isHealthy = [&](Lab& each) {
                return judge(each, each.request(image)).verdict == Verdict::Ok;
            };
            if (run.blocks.size() > most.size() && std::ranges::all_of(everywhere, isHealthy)) {
                most = std::move(run.blocks);
                best = il::printModule(program);
            }
        }
        const std::string name = fmt::format("{}-{}.il", family.name, index / families.size() + 1);
        if (!chosen.add(most).empty()) {
            writeFile(folder / name, fmt::format("// A seed with shapes of the family '{}'.\n{}",
                                                 family.name, best));
            fmt::print("{:<24}{} blocks so far\n", name, chosen.count());
        }
    }
}

} // namespace
} // namespace jitquake::harness

int main(int count, char** arguments) {
    try {
        jitquake::harness::chooseSeeds(count > 1 ? arguments[1] : ".");
        return EXIT_SUCCESS;
    } catch (const std::exception& error) {
        fmt::print(stderr, "jitquake-choose-seeds: {}\n", error.what());
        return EXIT_FAILURE;
    }
}
