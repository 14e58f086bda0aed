// Runs tools in a temporary folder.
#include "tests/support/workshop.h"

#include "jit/runtimes/runtime.h"

#include <fmt/core.h>

#include <cstdlib>

namespace jitquake::il::test {
namespace {

Bytes bytesOf(std::string_view text) { return {text.begin(), text.end()}; }

jit::Runtime runtimeOf(int version) {
    return jit::findRuntime(version == 8 ? "8.0.15" : "10.0.12");
}

} // namespace

Path dotnetRoot(int version) { return runtimeOf(version).launcher.parent_path(); }

Path frameworkOf(int version) { return runtimeOf(version).framework; }

void Workshop::write(const Path& name, const Bytes& contents) const {
    harness::writeFile(folder() / name, contents);
}

Bytes Workshop::compile(const std::string& source) const {
    write("note.txt", bytesOf("hello"));
    const char* tool = source.ends_with(".il") ? "ilasm -quiet -output" : "mcs -out";
    if (shell(fmt::format("{}:built.exe '{}/tests/il/image/{}'", tool, JITQUAKE_SOURCE_DIR,
                          source)) != 0) {
        throw std::runtime_error("cannot compile " + source);
    }
    return readFile(folder() / "built.exe");
}

int Workshop::run(const Path& root, const Bytes& image, const Path& argument) const {
    write("program.dll", image);
    write("program.runtimeconfig.json", bytesOf(R"({"runtimeOptions": {
        "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"},
        "rollForward": "LatestMajor",
        "configProperties": {"System.Globalization.Invariant": true}}})"));
    return shell(fmt::format("'{}/dotnet' program.dll '{}'", root.string(), argument.string()));
}

int Workshop::shell(const std::string& command) const {
    const int status =
        std::system(fmt::format("cd '{}' && {}", folder().string(), command).c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

} // namespace jitquake::il::test
