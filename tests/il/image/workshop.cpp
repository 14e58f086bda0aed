// Runs tools in a temporary folder.
#include "tests/il/image/workshop.h"

#include <fmt/core.h>

#include <cstdlib>
#include <fstream>

namespace jitquake::il::test {
namespace {

Bytes bytesOf(std::string_view text) { return {text.begin(), text.end()}; }

} // namespace

Bytes readFile(const Path& path) {
    Bytes contents(std::filesystem::file_size(path));
    std::ifstream(path, std::ios::binary)
        .read(reinterpret_cast<char*>(contents.data()), std::ssize(contents));
    return contents;
}

Path dotnetRoot(int version) {
    const std::string variable = fmt::format("JITQUAKE_TEST_RUNTIME_{}", version);
    const char* root = std::getenv(variable.c_str());
    if (root == nullptr) {
        throw std::runtime_error(variable + " must name a dotnet root");
    }
    return root;
}

Path frameworkIn(const Path& root) {
    return std::filesystem::directory_iterator(root / "shared/Microsoft.NETCore.App")->path();
}

Workshop::Workshop() {
    std::string pattern = std::filesystem::temp_directory_path() / "jitquake-image-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot create " + pattern);
    }
    folder_ = pattern;
}

Workshop::~Workshop() { std::filesystem::remove_all(folder_); }

void Workshop::write(const Path& name, const Bytes& contents) const {
    std::ofstream(folder_ / name, std::ios::binary)
        .write(reinterpret_cast<const char*>(contents.data()), std::ssize(contents));
}

Bytes Workshop::compile(const std::string& source) const {
    write("note.txt", bytesOf("hello"));
    const char* tool = source.ends_with(".il") ? "ilasm -quiet -output" : "mcs -out";
    if (shell(fmt::format("{}:built.exe '{}/tests/il/image/{}'", tool, JITQUAKE_SOURCE_DIR,
                          source)) != 0) {
        throw std::runtime_error("cannot compile " + source);
    }
    return readFile(folder_ / "built.exe");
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
    const int status = std::system(fmt::format("cd '{}' && {}", folder_.string(), command).c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

} // namespace jitquake::il::test
