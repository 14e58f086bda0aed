// Files, real runtimes and Mono's compilers, for the tests of the reader and the writer.
#pragma once

#include "generator/il/module.h"

#include <filesystem>

namespace jitquake::il::test {

using Path = std::filesystem::path;

Bytes readFile(const Path& path);

/// The dotnet root of major version 8 or 10, and its folder of assemblies.
Path dotnetRoot(int version);
Path frameworkIn(const Path& root);

/// A temporary folder.
class Workshop {
  public:
    Workshop();
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop();

    [[nodiscard]] const Path& folder() const { return folder_; }
    /// `name` is relative to the folder.
    void write(const Path& name, const Bytes& contents) const;
    /// Builds one of the .il or .cs files beside the tests.
    [[nodiscard]] Bytes compile(const std::string& source) const;
    /// Gives the exit code of `image` under plain `dotnet`.
    [[nodiscard]] int run(const Path& root, const Bytes& image, const Path& argument = {}) const;

  private:
    [[nodiscard]] int shell(const std::string& command) const;

    Path folder_;
};

} // namespace jitquake::il::test
