#include "harness/runtime_intrinsics.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "generator/intrinsics.h"
#include "harness/files.h"
#include "harness/judge/lab.h"

#include <limits>

namespace jitquake::harness {

std::shared_ptr<const generator::Intrinsics> intrinsicsOf(const std::vector<Target>& targets,
                                                          const generator::FamilySet& families) {
    if (std::ranges::none_of(families, &generator::Family::needsIntrinsics)) {
        return nullptr;
    }
    const Target& oldest = *std::ranges::min_element(targets, {}, [](const Target& each) {
        return each.runtime.major() == 0 ? std::numeric_limits<int>::max() : each.runtime.major();
    });
    auto found = std::make_shared<generator::Intrinsics>(generator::Intrinsics::readFrom(
        il::readImage(readFile(oldest.runtime.framework / "System.Private.CoreLib.dll"))));
    // With the default limits: the user's are for the programs under test.
    Lab lab({.runtime = oldest.runtime, .settings = oldest.settings}, generatedInvocation());
    const il::Bytes query = il::writeImage(found->supportQuery());
    found->keepSupported(lab.run(Setting::Baseline, lab.request(query)).output);
    return found;
}

} // namespace jitquake::harness
