// jitquake-libfuzzer behaves as any libFuzzer target does.
#include "tests/support/commands.h"
#include "tests/support/programs.h"

namespace jitquake::test {
namespace {

using testing::HasSubstr;

class LibFuzzer : public InFolder {
  protected:
    void SetUp() override {
        environment["JITQUAKE_RUNTIME"] = "10.0.12";
        create_directory(path("corpus"));
    }

    [[nodiscard]] Outcome fuzzer(std::vector<std::string> flags) const {
        flags.insert(flags.begin(), "-seed=1");
        return run(jitquakePath().replace_filename("jitquake-libfuzzer"), std::move(flags));
    }

    void assemble(const std::string& text, const std::string& name) {
        write("input.il", text);
        ASSERT_EQ(jitquake({"convert", "input.il", "input.dll"}).status, 0);
        rename(path("input.dll"), path(name));
    }

    [[nodiscard]] std::ptrdiff_t filesIn(const std::string& folder) const {
        return std::distance(std::filesystem::directory_iterator(path(folder)), {});
    }
};

TEST_F(LibFuzzer, GrowsACorpusFromNothingAndMergesIt) {
    // A fault that it meets on the way ends it early, which is in order.
    EXPECT_THAT(fuzzer({"-runs=40", "corpus"}).errors, HasSubstr("NEW"));
    const std::ptrdiff_t grown = filesIn("corpus");
    EXPECT_GT(grown, 3);

    write("corpus/junk", "not a program");
    assemble(program(""), "corpus/plain");
    assemble(program("") + ".class Unused {}", "corpus/same");
    create_directory(path("merged"));
    EXPECT_EQ(fuzzer({"-merge=1", "merged", "corpus"}).status, 0);
    EXPECT_GT(filesIn("merged"), grown / 2);
    EXPECT_LT(filesIn("merged"), grown + 3);
}

TEST_F(LibFuzzer, LeavesAnArtifactThatRunTakes) {
    assemble(inlinedFrames(40), "corpus/frames");
    const Outcome crashed = fuzzer({"-runs=5", "-exact_artifact_path=crash", "corpus"});
    EXPECT_NE(crashed.status, 0);
    EXPECT_THAT(crashed.errors, HasSubstr("ERROR: jitquake: stack-overflow"));
    EXPECT_EQ(jitquake({"run", "crash", "--runtime", "10.0.12", "--json"}).json()["verdict"],
              "stack-overflow");
}

TEST_F(LibFuzzer, PassesOverAFaultThatItHasLearnt) {
    assemble(inlinedFrames(40), "crash");
    environment["JITQUAKE_KNOWN"] = "known.txt";
    EXPECT_EQ(fuzzer({"crash"}).status, 2) << "the file is missing";
    environment["JITQUAKE_LEARN"] = "1";
    EXPECT_NE(fuzzer({"crash"}).status, 0);
    EXPECT_THAT(readText(path("known.txt")), HasSubstr("stack:inlining:frame"));
    EXPECT_EQ(fuzzer({"crash"}).status, 0);
}

TEST_F(LibFuzzer, MinimizesACrash) {
    assemble(inlinedFrames(300), "crash");
    EXPECT_EQ(
        fuzzer({"-minimize_crash=1", "-runs=100", "-exact_artifact_path=small", "crash"}).status,
        0);
    EXPECT_LT(file_size(path("small")), file_size(path("crash")));
    EXPECT_EQ(jitquake({"run", "small", "--runtime", "10.0.12"}).status, 1);
}

TEST_F(LibFuzzer, NamesARuntimeThatIsMissing) {
    environment["JITQUAKE_RUNTIME"] = "3.1";
    const Outcome outcome = fuzzer({"-runs=1"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("3.1"));
}

} // namespace
} // namespace jitquake::test
