#include "harness/campaign/seeds.h"

#include "generator/il/image/writer.h"
#include "generator/mutate/seed.h"
#include "harness/judge/judge.h"
#include "harness/judge/warm_up.h"
#include "harness/program_file.h"
#include "harness/search/screen.h"
#include "harness/text.h"
#include "jit/errors.h"

#include <spdlog/spdlog.h>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t partsOfSeed = 64;
/// What a user has chosen counts as much as a program that took this many others to find.
constexpr std::uint64_t rarityOfSeed = 5000;

/// One that takes long is of use only defused, whatever it calls.
il::Module seedFor(Tester& tester, Lab& lab, const il::Module& program) {
    il::Module seed = generator::seedFrom(program);
    const il::Bytes image = il::writeImage(seed);
    return generator::isDefused(seed) || screenedBaseline(lab, tester.request(lab, image))
               ? std::move(seed)
               : generator::defuse(std::move(seed));
}

/// As `run` would, since its defused form shows only the faults inside compilations.
void judgeForeign(Tester& tester, const Lab& usual, const ProgramFile& file) {
    Lab lab(usual.target, foreignInvocation(file.module));
    lab.deadline = usual.deadline;
    const Judgement judgement = judge(lab, tester.request(lab, file.image));
    if (isFault(judgement.verdict)) {
        tester.report(lab.target, {.diagnosis = judgement,
                                   .image = file.image,
                                   .origin = {{"file", file.path.string()},
                                              {"strategy", "corpus"},
                                              {"foreign", true},
                                              {"version", JITQUAKE_VERSION}}});
    }
}

} // namespace

std::vector<fs::path> seedFiles(std::span<const fs::path> folders) {
    std::vector<fs::path> files;
    for (const fs::path& folder : folders) {
        const std::size_t before = files.size();
        for (const fs::path& each : fs::recursive_directory_iterator(folder)) {
            if ((each.extension() == ".il" || each.extension() == ".dll") &&
                is_regular_file(each)) {
                files.push_back(each);
            }
        }
        if (files.size() == before) {
            throw jit::UserError(
                fmt::format("--corpus: {} has no .il or .dll file", folder.string()));
        }
    }
    std::ranges::sort(files);
    return files;
}

Invocation foreignInvocation(const il::Module& program) {
    return {.isConfined = true, .hasWarmUp = warmUpMethod(program).has_value()};
}

void sow(SharedState& campaign, Tester& tester, const fs::path& file, std::uint64_t seed) {
    generator::Choices choices(seed);
    Lab& lab = tester.lab(choices);
    std::optional<ProgramFile> loaded;
    std::optional<Specimen> specimen;
    try {
        loaded = ProgramFile::load(file, lab.target.runtime.framework);
        specimen.emplace(seedFor(tester, lab, loaded->module),
                         nlohmann::ordered_json{
                             {"file", file.string()}, {"seed", seed}, {"strategy", "corpus"}});
    } catch (const std::runtime_error& error) {
        spdlog::warn("{}", printable(fmt::format("{} will not be mutated: {}", file.string(),
                                                 error.what())));
    }
    if (specimen) {
        specimen->keeping = {partsOfSeed, rarityOfSeed};
        if (tester.test(lab, *specimen).verdict == Verdict::Ok && tester.yield().kept == 0) {
            campaign.guidance.corpus.add(specimen->module, {.rarity = rarityOfSeed});
        }
    }
    if (loaded && loaded->module.entryPoint &&
        (!specimen || generator::isDefused(specimen->module))) {
        judgeForeign(tester, lab, *loaded);
    }
}

} // namespace jitquake::harness
