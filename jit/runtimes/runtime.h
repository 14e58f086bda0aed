// Finds the .NET runtimes on this machine.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace jitquake::jit {

struct Runtime {
    std::string version; ///< `10.0.12`, or the folder's name for a local build.
    std::filesystem::path framework;
    /// What starts a program: `dotnet`, or a local build's `corerun`. Empty if there is neither.
    std::filesystem::path launcher;

    /// 0 for a local build.
    [[nodiscard]] int major() const;
    /// A hash of its JIT and its runtime library. A version does not tell two builds apart.
    [[nodiscard]] std::string build() const;
};

/// Where `installRuntime` puts runtimes.
std::filesystem::path runtimeStore();

/// Those in the store, `DOTNET_ROOT`, `PATH` and the usual folders, newest first.
std::vector<Runtime> installedRuntimes();

bool isOlderVersion(const std::string& left, const std::string& right);

/// Whether `version` is `wanted`, or is in the series that `wanted` names, such as `9` or `9.0`.
bool matchesVersion(const std::string& version, const std::string& wanted);

/// `wanted` is a version, a path, or empty for the newest. Throws `UserError` if there is none.
Runtime findRuntime(const std::string& wanted);

} // namespace jitquake::jit
