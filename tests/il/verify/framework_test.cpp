// A real compiler's output breaks no rule of validity.
#include "generator/il/image/reader.h"
#include "generator/il/verify/verifier.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace jitquake::il {
namespace {

TEST(Framework, IsValid) {
    const char* root = std::getenv("JITQUAKE_TEST_RUNTIME_10");
    ASSERT_NE(root, nullptr) << "set JITQUAKE_TEST_RUNTIME_10 to a dotnet root";
    std::size_t instructions = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             std::filesystem::path(root) / "shared" / "Microsoft.NETCore.App")) {
        if (entry.path().extension() != ".dll") {
            continue;
        }
        Bytes image(entry.file_size());
        std::ifstream(entry.path(), std::ios::binary)
            .read(reinterpret_cast<char*>(image.data()), std::ssize(image));
        Module module = readImage(image);
        instructions += module.instructionCount();
        for (const Violation& violation : verify(module)) {
            EXPECT_TRUE(violation.isUndefinedBehaviour) << entry.path() << ": " << violation.detail;
        }
    }
    EXPECT_GT(instructions, 1'000'000U);
}

} // namespace
} // namespace jitquake::il
