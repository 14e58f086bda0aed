// Files, real runtimes and Mono's compilers, for the tests of the reader and the writer.
#pragma once

#include "generator/il/module.h"
#include "harness/files.h"
#include "jit/os/scratch_folder.h"

#include <filesystem>

namespace jitquake::il::test {

using Path = std::filesystem::path;

using harness::readFile;

/// The dotnet root of major version 8 or 10, and its folder of assemblies.
Path dotnetRoot(int version);
Path frameworkOf(int version);

/// A temporary folder.
class Workshop {
  public:
    [[nodiscard]] const Path& folder() const { return scratch_.path(); }
    /// `name` is relative to the folder.
    void write(const Path& name, const Bytes& contents) const;
    /// Builds one of the .il or .cs files beside the tests.
    [[nodiscard]] Bytes compile(const std::string& source) const;
    /// Gives the exit code of `image` under plain `dotnet`.
    [[nodiscard]] int run(const Path& root, const Bytes& image, const Path& argument = {}) const;

    /// Runs in the folder, and gives the exit code.
    [[nodiscard]] int shell(const std::string& command) const;

  private:
    jit::ScratchFolder scratch_;
};

} // namespace jitquake::il::test
