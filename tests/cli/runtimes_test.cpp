// Finding runtimes, and installing one from a local copy of the release archives.
#include "jit/runtimes/runtime.h"
#include "tests/support/commands.h"
#include "tests/support/programs.h"

namespace jitquake::test {
namespace {

using testing::HasSubstr;

class RuntimesCommand : public InFolder {
  protected:
    /// A machine with no runtime in the store and no conda in `PATH`.
    RuntimesCommand() {
        create_directory(path("bin"));
        for (const char* tool : {"curl", "tar", "gzip", "sha512sum"}) {
            create_symlink(jit::findProgram(tool).value(), path("bin") / tool);
        }
        environment = {{"PATH", path("bin")},
                       {"HOME", path("home")},
                       {"JITQUAKE_RELEASE_METADATA", "file://" + path("mirror").string()}};
    }

    void publishRelease(bool withRightChecksum) {
        write("tree/dotnet", "");
        write("tree/shared/Microsoft.NETCore.App/99.0.2/libcoreclr.so", "");
        ASSERT_EQ(run("tar", {"-czf", "runtime.tar.gz", "-C", "tree", "."}).status, 0);
        const std::string hash = run("sha512sum", {"runtime.tar.gz"}).output.substr(0, 128);
        const Json files{{{"name", "dotnet-apphost-pack-linux-x64.tar.gz"},
                          {"rid", "linux-x64"},
                          {"url", "file:///"},
                          {"hash", hash}},
                         {{"name", "dotnet-runtime-linux-x64.tar.gz"},
                          {"rid", "linux-x64"},
                          {"url", "file://" + path("runtime.tar.gz").string()},
                          {"hash", withRightChecksum ? hash : std::string(128, '0')}}};
        const Json releases{{{"runtime", nullptr}},
                            {{"runtime", {{"version", "99.0.2"}, {"files", files}}}}};
        write("mirror/99.0/releases.json",
              Json{{"latest-runtime", "99.0.2"}, {"releases", releases}}.dump());
    }
};

TEST_F(RuntimesCommand, InstallsTheLatestOfASeries) {
    publishRelease(true);
    const Outcome outcome = jitquake({"runtimes", "install", "99", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(outcome.json()["launcher"],
              path("home/.cache/jitquake/runtimes/99.0.2/dotnet").string());
    EXPECT_THAT(jitquake({"runtimes"}).output, testing::StartsWith("99.0.2"));

    write("program.il", program(""));
    const Outcome broken = jitquake({"run", "program.il"});
    EXPECT_EQ(broken.status, 2);
    EXPECT_THAT(broken.errors, HasSubstr("did not start"));
}

TEST_F(RuntimesCommand, InstallsNothingWithAWrongChecksum) {
    publishRelease(false);
    EXPECT_THAT(jitquake({"runtimes", "install", "99.0.2"}).errors, HasSubstr("checksum"));
    EXPECT_TRUE(is_empty(path("home/.cache/jitquake/runtimes")));
}

TEST_F(RuntimesCommand, NamesTheLatestWhenAVersionDoesNotExist) {
    publishRelease(true);
    EXPECT_THAT(jitquake({"runtimes", "install", "99.0.7"}).errors, HasSubstr("99.0.2"));
    EXPECT_THAT(jitquake({"runtimes", "install", "../x"}).errors, HasSubstr("no version"));
}

TEST_F(RuntimesCommand, UsesARuntimeThatTheUserHas) {
    const jit::Runtime runtime = jit::findRuntime("8.0.15");
    write("program.il", program(""));
    EXPECT_EQ(
        jitquake({"run", "program.il", "--json", "--runtime", runtime.framework}).json()["runtime"],
        "8.0.15");
    create_symlink(runtime.launcher, path("bin/dotnet"));
    EXPECT_EQ(jitquake({"run", "program.il", "--json", "--runtime", "8.0.15"}).json()["verdict"],
              "ok");
}

} // namespace
} // namespace jitquake::test
