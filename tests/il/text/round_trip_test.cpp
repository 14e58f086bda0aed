// The text against real assemblies, real runtimes, and Mono's assembler and disassembler.
#include "generator/il/image/reader.h"
#include "tests/il/text/support.h"

#include <fmt/core.h>

#include <sstream>

namespace jitquake::il::test {
namespace {

constexpr int healthy = 100;

TEST(RoundTrip, FrameworkAssembliesKeepTheirModel) {
    for (const int version : {8, 10}) {
        for (const std::string name : {"System.Linq", "System.Console", "System.Runtime",
                                       "System.Net.Sockets", "Microsoft.VisualBasic.Core"}) {
            const Path file = frameworkOf(version) / (name + ".dll");
            EXPECT_TRUE(survivesText(readImage(readFile(file)))) << file;
        }
    }
}

TEST(RoundTrip, RareMetadataRunsAfterPrintingAndParsing) {
    const Workshop workshop;
    const Module module = readImage(workshop.compile("features.il"));
    EXPECT_TRUE(survivesText(module));
    EXPECT_EQ(workshop.run(dotnetRoot(10), writeImage(parse(printModule(module)))), healthy);
}

TEST(RoundTrip, TypedTextRuns) {
    EXPECT_EQ(Workshop().run(dotnetRoot(10), writeImage(parse(fixture("shapes.il")))), healthy);
}

TEST(RoundTrip, MonoAssemblesThePrintedTextToTheSameBehaviour) {
    const Workshop workshop;
    const std::string text = reprinted(fixture("shapes.il"));
    workshop.write("printed.il", {text.begin(), text.end()});
    ASSERT_EQ(workshop.shell("ilasm -quiet -output:mono.exe printed.il"), 0);
    EXPECT_EQ(workshop.run(dotnetRoot(10), readFile(workshop.folder() / "mono.exe")), healthy);
}

/// ikdasm drops some flags, so only the code is compared.
std::vector<std::string> codeOf(const Module& module) {
    std::vector<std::string> code;
    std::istringstream text(printModule(module));
    for (std::string line; std::getline(text, line);) {
        const std::size_t start = line.find_first_not_of(' ');
        if (start != std::string::npos && std::islower(line[start]) != 0) {
            code.push_back(line);
        }
    }
    return code;
}

TEST(RoundTrip, IkdasmsTextHasTheSameCode) {
    const Workshop workshop;
    const std::array folders{frameworkOf(10), workshop.folder()};
    for (const char* name : {"System.Collections.dll", "System.Memory.dll"}) {
        const Path file = folders[0] / name;
        ASSERT_EQ(workshop.shell(fmt::format("ikdasm '{}' > listing.il", file.string())), 0);
        const Module original = readImage(readFile(file));
        for (const Resource& resource : original.resources) {
            workshop.write(resource.name, resource.data);
        }
        const std::string text = readText(workshop.folder() / "listing.il");
        const auto code = codeOf(parseModule(text, name, folders));
        EXPECT_GT(code.size(), 1000);
        EXPECT_TRUE(code == codeOf(original)) << name;
    }
}

} // namespace
} // namespace jitquake::il::test
