// Runs jitquake and other programs as a user would.
#pragma once

#include "jit/os/process.h"
#include "jit/os/scratch_folder.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace jitquake::test {

using Path = std::filesystem::path;
using Json = nlohmann::json;

struct Outcome {
    int status = 0;
    std::string output;
    std::string errors;

    /// The last line of the output.
    [[nodiscard]] Json json() const;
};

Path jitquakePath();
Path sourcePath(const std::string& relative);
std::string readText(const Path& path);
Json readJson(const Path& path);

/// Whether `condition` comes true within half a minute.
bool eventually(const std::function<bool()>& condition);

/// A test with a folder of its own, in which its commands run.
class InFolder : public testing::Test {
  protected:
    [[nodiscard]] Path path(const std::string& name) const { return folder_.path() / name; }
    void write(const std::string& name, std::string_view text) const;
    void writeScript(const std::string& name, const std::string& body) const;

    [[nodiscard]] jit::Launch launchOf(const Path& program,
                                       std::vector<std::string> arguments) const;
    [[nodiscard]] Outcome run(const Path& program, std::vector<std::string> arguments = {}) const;
    [[nodiscard]] Outcome jitquake(std::vector<std::string> arguments) const;
    /// Compiles C# with Mono's compiler. `options` name the output.
    void compileCSharp(const std::string& source, std::vector<std::string> options) const;

    jit::Environment environment = jit::currentEnvironment();

  private:
    jit::ScratchFolder folder_;
};

} // namespace jitquake::test
