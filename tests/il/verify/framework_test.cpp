// A real compiler's output breaks no rule of validity.
#include "generator/il/image/reader.h"
#include "generator/il/verify/verifier.h"
#include "tests/support/workshop.h"

#include <gtest/gtest.h>

namespace jitquake::il {
namespace {

TEST(Framework, IsValid) {
    std::size_t instructions = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test::frameworkOf(10))) {
        if (entry.path().extension() != ".dll") {
            continue;
        }
        Module module = readImage(test::readFile(entry.path()));
        instructions += module.instructionCount();
        for (const Violation& violation : verify(module)) {
            EXPECT_TRUE(violation.isUndefinedBehaviour) << entry.path() << ": " << violation.detail;
        }
    }
    EXPECT_GT(instructions, 1'000'000U);
}

} // namespace
} // namespace jitquake::il
