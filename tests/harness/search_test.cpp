// What guides the search: the ledger, records of cost, the corpus, and trimming.
#include "generator/generate.h"
#include "generator/il/image/writer.h"
#include "generator/mutate/call_graph.h"
#include "generator/mutate/seed.h"
#include "harness/search/guidance.h"
#include "harness/search/screen.h"
#include "harness/search/trim.h"
#include "tests/support/commands.h"

namespace jitquake::harness {
namespace {

using namespace std::chrono_literals;

TEST(Ledger, FavoursWhatPaysAndStarvesNothing) {
    Ledger ledger;
    for (int round = 0; round < 500; ++round) {
        ledger.add({"rich"}, {.programs = 1, .cpu = 10ms, .blocks = 3});
        ledger.add({"poor"}, {.programs = 1, .cpu = 10ms});
    }
    EXPECT_GT(ledger.merit("rich"), 2);
    EXPECT_THAT(ledger.merit("poor"), testing::AllOf(testing::Lt(0.5), testing::Gt(0.1)));
    EXPECT_GE(ledger.merit("untried"), ledger.merit("rich"));

    Ledger resumed;
    resumed.restore(ledger.toJson());
    EXPECT_EQ(resumed.toJson()["rich"]["blocks"], 1500);
}

TEST(Ledger, ForgetsWhoHadTheRichStart) {
    Ledger ledger(Ledger::Credit::Sole);
    for (int round = 0; round < 500; ++round) {
        ledger.add({"first"}, {.programs = 1, .cpu = 10ms, .blocks = 100});
    }
    for (int round = 0; round < 3000; ++round) {
        ledger.add({"first"}, {.programs = 1, .cpu = 10ms, .blocks = round % 16 == 0 ? 1U : 0U});
        ledger.add({"better"}, {.programs = 1, .cpu = 10ms, .blocks = round % 8 == 0 ? 1U : 0U});
    }
    EXPECT_GT(ledger.merit("better"), ledger.merit("first"));
}

TEST(CostRecords, AreKeptForEachSize) {
    CostRecords records;
    const auto isRecord = [&](std::uint64_t ilBytes, std::uint64_t inlines) {
        Judgement judgement;
        judgement.tested.finished = {{{.inProgram = true, .ilBytes = ilBytes, .inlines = inlines}}};
        return !records.raise(costFeatures(judgement)).empty();
    };
    EXPECT_TRUE(isRecord(1000, 100));
    EXPECT_FALSE(isRecord(1000, 100));
    EXPECT_FALSE(isRecord(1000, 50));
    EXPECT_TRUE(isRecord(100, 50));
    EXPECT_TRUE(isRecord(1000, 200));
}

using CorpusTest = test::InFolder;

TEST_F(CorpusTest, FavoursWhatIsRareAndComesBackFromItsFolder) {
    Corpus first(path("corpus"));
    EXPECT_TRUE(first.add(generator::generateProgram(1), {.rarity = 1}));
    EXPECT_TRUE(first.add(generator::generateProgram(2), {.rarity = 1000}));
    EXPECT_FALSE(first.add(generator::generateProgram(2), {}));
    write("corpus/junk.dll", "not a program");

    Corpus second(path("corpus"));
    second.restore(first.toJson());
    generator::Choices choices(1);
    int rare = 0;
    for (int left = 100; left > 0; --left) {
        rare += second.pick(choices)->entry.rarity == 1000 ? 1 : 0;
    }
    EXPECT_GT(rare, 90);
    EXPECT_TRUE(exists(path("corpus/junk.dll")));
}

TEST_F(CorpusTest, IsBounded) {
    Corpus corpus(path("corpus"));
    il::Module module;
    for (std::uint64_t index = 0; index < Corpus::mostEntries + 10; ++index) {
        module.name = std::to_string(index);
        corpus.add(module, {.rarity = index + 1});
    }
    EXPECT_EQ(corpus.size(), Corpus::mostEntries);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path("corpus")), {}),
              Corpus::mostEntries);
    EXPECT_EQ(corpus.toJson()[0]["rarity"], 11);
}

TEST(Trimming, LeavesASmallerProgramThatStillRuns) {
    Lab lab({.runtime = jit::findRuntime("10.0.12")}, {.isGenerated = true, .reusesWorkers = true});
    std::size_t before = 0;
    std::size_t after = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        generator::Choices choices(seed);
        const il::Module whole = generator::generateProgram(seed);
        const il::MethodId method = *generator::drawMethodUnderTest(whole, choices);
        il::Module part = onlyRootOf(whole, method);
        EXPECT_THAT(part.definedMethods(), testing::Contains(method));
        EXPECT_TRUE(generator::isFitToRun(part));
        const il::Bytes image = il::writeImage(part);
        EXPECT_EQ(lab.run(Setting::Baseline, lab.request(image)).exitCode, 100) << "seed " << seed;
        before += whole.instructionCount();
        after += thinOut(part, choices, [](const il::Module&) { return true; }).instructionCount();
    }
    EXPECT_LT(after, before * 2 / 3);
}

} // namespace
} // namespace jitquake::harness
