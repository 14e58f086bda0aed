// Campaigns that are left alone: known faults, shards, kills and full disks.
#include "harness/campaign/store.h"
#include "tests/support/commands.h"
#include "tests/support/pending.h"
#include "tests/support/programs.h"

#include <thread>

namespace jitquake::test {
namespace {

using harness::Verdict;
using testing::HasSubstr;
namespace fs = std::filesystem;

class Nightly : public InFolder {
  protected:
    static std::vector<std::string> command(const std::string& out,
                                            std::vector<std::string> options) {
        options.insert(options.begin(), {"fuzz", "--out", out, "--timeout", "1s", "--slow", "300ms",
                                         "--json", "--strategy", "fresh"});
        if (!std::ranges::contains(options, "--runtime")) {
            options.insert(options.end(), {"--runtime", "10.0.12"});
        }
        return options;
    }
    Outcome fuzz(const std::string& out, std::vector<std::string> options) {
        return jitquake(command(out, std::move(options)));
    }
    /// Settles what is pending, and searches no further.
    Outcome settle(const std::string& out, std::vector<std::string> options = {}) {
        options.insert(options.end(), {"--runs", "0"});
        return fuzz(out, std::move(options));
    }
    void leaveOverflow(const std::string& out, harness::Shard shard = {}) {
        leavePending(path(out), inlinedFrames(40), Verdict::StackOverflow, "stack:inlining:frame",
                     shard);
    }
    Json judgeHangOn(const char* runtime) {
        write("ring.il", emptyRing());
        return jitquake({"run", "ring.il", "--runtime", runtime, "--timeout", "1s", "--json"})
            .json();
    }
    std::string hangSignatureOn(const char* runtime) { return judgeHangOn(runtime)["signature"]; }
    std::map<std::string, std::string> statuses(const std::string& campaign) {
        std::map<std::string, std::string> found;
        const Json report = jitquake({"report", campaign, "--out", "merged", "--json"}).json();
        for (const Json& each : report["findings"]) {
            found[each.value("id", each["signature"].get<std::string>())] = each["status"];
        }
        return found;
    }
};

TEST_F(Nightly, TellsOfAFaultOnOneNightOnly) {
    leaveOverflow("night");
    const Outcome first = settle("night");
    ASSERT_EQ(first.status, 1) << first.errors;
    const std::string id = first.json()["findings"][0]["id"];
    EXPECT_EQ(statuses("night")[id], "new");
    EXPECT_THAT(readText(path("night/report/index.html")), HasSubstr("1 new fault<"));

    EXPECT_EQ(settle("night").status, 0);
    EXPECT_EQ(statuses("night")[id], "known");
}

TEST_F(Nightly, MutesWhatAListOrAFolderHas) {
    leaveOverflow("first");
    ASSERT_EQ(settle("first").status, 1);
    write("typed.txt",
          "\xEF\xBB\xBF# ours\r\n\r\n  stack:inlining:frame\t# see https://example.org/1#top\r\n");
    for (const std::string known :
         {"first/report/known.txt", "first", "first/findings", "typed.txt"}) {
        fs::remove_all(path("second"));
        leaveOverflow("second");
        const Outcome second = settle("second", {"--known", known});
        EXPECT_EQ(second.status, 0) << known << second.errors;
        EXPECT_TRUE(second.json()["findings"].empty()) << known;
    }
    EXPECT_THAT(readText(path("second/report/index.html")),
                HasSubstr(R"(href="https://example.org/1#top")"));
}

TEST_F(Nightly, NamesTheLineOfABadList) {
    write("known.txt", "stack:inlining:frame\nstack:inlining:recursion a note without its mark\n");
    EXPECT_THAT(settle("night", {"--known", "known.txt"}).errors,
                HasSubstr("line 2: unexpected 'note'"));
    write("known.txt", std::string("\xFF\xFEs\0t\0", 6));
    const Outcome wide = settle("night", {"--known", "known.txt"});
    EXPECT_EQ(wide.status, 2);
    EXPECT_THAT(wide.errors, HasSubstr("UTF-8"));
}

TEST_F(Nightly, KnowsAFaultAgainOnAnotherBuild) {
    fs::create_directories(path("known/ring"));
    write("known/ring/repro.il", emptyRing());
    Json finding = judgeHangOn("9.0.4");
    finding["format"] = 1;
    write("known/ring/finding.json", finding.dump());
    const std::string signature = hangSignatureOn("10.0.12");
    ASSERT_EQ(finding["verdict"], "jit-hang");
    ASSERT_NE(signature, finding["signature"].get<std::string>());

    leavePending(path("night"), emptyRing(), Verdict::JitHang, signature);
    const Outcome night = settle("night", {"--known", "known"});
    EXPECT_EQ(night.status, 0) << night.errors;
    EXPECT_EQ(statuses("night"), (std::map<std::string, std::string>{{"ring", "known"}}));
}

TEST_F(Nightly, TellsFixedFromRegressed) {
    fs::copy(sourcePath("repros/generic-inline-chain"), path("chain"));
    const Json finding = readJson(path("chain/finding.json"));
    EXPECT_EQ(settle("new", {"--known", "chain", "--runtime", finding["clean"].back()}).status, 0);
    EXPECT_EQ(statuses("new")["chain"], "fixed");

    const Outcome back =
        settle("old", {"--known", "new/report/known.txt", "--runtime", finding["runtime"]});
    EXPECT_EQ(back.status, 1) << back.errors;
    EXPECT_EQ(statuses("old")["chain"], "regressed");
}

TEST_F(Nightly, KeepsApartWhatDoesNotRepeat) {
    leavePending(path("night"), program(""), Verdict::WrongResult, "wrong-result:value:inlining");
    EXPECT_EQ(settle("night").status, 0);
    EXPECT_TRUE(exists(*fs::directory_iterator(path("night/flaky")) / Path("original.dll")));
    EXPECT_THAT(readText(path("night/report/index.html")), HasSubstr("Flaky (1)"));
}

TEST_F(Nightly, OpensAFolderWithoutAChronicleAsOldNews) {
    fs::create_directories(path("night/findings"));
    fs::copy(sourcePath("repros/cold-inlinee-huge-frame"), path("night/findings/old"));
    write("night/campaign.json", R"({"format": 1, "seed": 7, "programs": 3})");
    const Outcome resumed = settle("night");
    EXPECT_EQ(resumed.status, 0) << resumed.errors;
    EXPECT_EQ(resumed.json()["findings"][0]["id"], "old");
}

TEST_F(Nightly, ShardsSplitTheProgramsAndShareTheFindings) {
    const auto bytesOf = [&](const std::string& out, std::vector<std::string> options) {
        options.insert(options.end(), {"--seed", "3", "--only", "arithmetic", "--profile", "full"});
        return fuzz(out, options).json()["optimized_il_bytes"].get<int>();
    };
    EXPECT_EQ(bytesOf("split", {"--shard", "1/2", "--runs", "10"}) +
                  bytesOf("split", {"--shard", "2/2", "--runs", "10"}),
              bytesOf("whole", {"--runs", "20"}));

    leaveOverflow("night", {1, 2});
    leaveOverflow("night", {0, 2});
    EXPECT_EQ(settle("night", {"--shard", "1/2"}).status, 1);
    EXPECT_EQ(settle("night", {"--shard", "0/2"}).status, 0);
    EXPECT_THAT(statuses("night"), testing::ElementsAre(testing::Pair(testing::_, "new")));
    EXPECT_EQ(settle("night", {"--shard", "3/2"}).status, 2);
}

TEST_F(Nightly, ShardsPickUpEachOthersCorpus) {
    const auto corpusOf = [&](const char* shard, const char* runs) {
        return jitquake({"fuzz", "--out", "night", "--shard", shard, "--runs", runs, "--json",
                         "--only", "arithmetic", "--strategy", "fresh,mutate"})
            .json()["corpus"]
            .get<int>();
    };
    ASSERT_GT(corpusOf("1/2", "30"), 0);
    EXPECT_GT(corpusOf("2/2", "0"), 0);
}

TEST_F(Nightly, AShardAndAWholeCampaignDoNotMix) {
    const harness::Store running(path("night"), {1, 2});
    EXPECT_THAT(settle("night").errors, HasSubstr("another campaign"));
    EXPECT_THAT(settle("night", {"--shard", "1/2"}).errors, HasSubstr("another campaign"));
    EXPECT_EQ(settle("night", {"--shard", "2/2"}).status, 0);
}

TEST_F(Nightly, LosesNothingWhenKilled) {
    leaveOverflow("night");
    for (int wait = 100; wait < 2000; wait += wait / 2) {
        jit::Process campaign(
            launchOf(jitquakePath(), command("night", {"--time", "1h", "--only", "arithmetic"})));
        std::this_thread::sleep_for(std::chrono::milliseconds(wait));
        kill(campaign.id(), SIGKILL);
        EXPECT_EQ(campaign.wait().signal, SIGKILL);
    }
    const Outcome last = settle("night");
    EXPECT_EQ(last.status, 1) << last.errors;
    EXPECT_THAT(run(path(last.json()["findings"][0]["dir"]) / "run.sh").errors,
                HasSubstr("Stack overflow"));
    EXPECT_TRUE(is_empty(path("night/staging")));
}

TEST_F(Nightly, SaysWhatItCouldNotWriteAndResumes) {
    leaveOverflow("night");
    fs::create_symlink("/dev/full", path("night/chronicle.json.next.partial"));
    const Outcome full = settle("night");
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.errors, HasSubstr("No space left"));
    EXPECT_EQ(settle("night").status, 1);
}

TEST_F(Nightly, StillTellsOfAFaultWhoseReportCouldNotBeWritten) {
    leaveOverflow("night");
    fs::create_directories(path("night/report"));
    fs::create_symlink("/dev/full", path("night/report/index.html.partial"));
    EXPECT_EQ(settle("night").status, 2);
    EXPECT_EQ(settle("night").status, 1);
    EXPECT_EQ(settle("night").status, 0);
}

TEST_F(Nightly, TellsAgainOfAFaultWhoseFindingWasRemoved) {
    leaveOverflow("night");
    fs::remove_all(path(settle("night").json()["findings"][0]["dir"]));
    leaveOverflow("night");
    EXPECT_EQ(settle("night").status, 1);
}

TEST_F(Nightly, LeavesAloneWhatAUserHasInStaging) {
    fs::create_directories(path("night/staging"));
    write("night/staging/mine.txt", "mine");
    EXPECT_EQ(settle("night").status, 0);
    EXPECT_EQ(readText(path("night/staging/mine.txt")), "mine");
}

TEST_F(Nightly, AShardKeepsItsNameOnAFindingThatItExplainsLater) {
    leavePending(path("night"), emptyRing(), Verdict::JitHang, hangSignatureOn("10.0.12"), {1, 2});
    const Outcome night = settle("night", {"--shard", "1/2"});
    const Json finding = readJson(path(night.json()["findings"].at(0)["dir"]) / "finding.json");
    EXPECT_TRUE(finding.contains("affected")) << "it was explained";
    EXPECT_EQ(finding["origin"]["shard"], harness::Shard(1, 2).name());
}

TEST_F(Nightly, ReplaysWhatAnotherBuildOfTheSameVersionShowed) {
    fs::create_directories(path("known/ring"));
    write("known/ring/repro.il", emptyRing());
    write("known/ring/finding.json", R"({"format": 1, "verdict": "jit-hang", "runtime": "10.0.12",
        "build": "of yesterday", "signature": "cost:libclrjit.so+0x1:libclrjit.so+0x2"})");
    leavePending(path("night"), emptyRing(), Verdict::JitHang, hangSignatureOn("10.0.12"));
    const Outcome night = settle("night", {"--known", "known"});
    EXPECT_EQ(night.status, 0) << night.errors;
}

TEST_F(Nightly, TakesNoReproThatCannotRunForARegression) {
    fs::create_directories(path("later"));
    write("later/repro.il", program("call void [netstandard]System.Console::OfALaterRelease()"));
    write("later/finding.json", R"({"format": 1, "verdict": "wrong-result", "runtime": "11.0.0",
        "signature": "wrong-result:value:inlining", "healthy_exit_code": 100})");
    write("known.txt", "fixed later\n");
    const Outcome night = settle("night", {"--known", "known.txt"});
    EXPECT_EQ(night.status, 0) << night.errors;
}

TEST_F(Nightly, TakesOptionsFromAFile) {
    write("night.toml", "# every night\nout = \"my night\"\nonly = [\"arithmetic\"]\njson = "
                        "true\n[fuzz]\nruns = 3\nseed = 9\n[generate]\ncount = 2\n");
    EXPECT_EQ(jitquake({"fuzz", "--config", "night.toml", "--seed", "4", "--strategy", "fresh"})
                  .json()["programs"],
              3);
    EXPECT_EQ(readJson(path("my night/campaign.json"))["seed"], 4);
    write("night.toml", "tiem = 1m\n");
    EXPECT_THAT(jitquake({"fuzz", "--config=night.toml"}).errors, HasSubstr("'tiem' is no option"));
}

} // namespace
} // namespace jitquake::test
