#include "jit/runtimes/runtime.h"

#include "jit/errors.h"
#include "jit/os/process.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>
#include <set>
#include <sstream>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace jitquake::jit {
namespace {

namespace fs = std::filesystem;

constexpr int oldestMajor = 6;

fs::path fromEnvironment(const char* variable) {
    const char* value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

bool isFile(const fs::path& path) {
    std::error_code unreadable;
    return is_regular_file(path, unreadable);
}

std::vector<fs::path> subfolders(const fs::path& folder) {
    std::error_code missing;
    std::vector<fs::path> found(fs::directory_iterator(folder, missing), {});
    std::ranges::sort(found);
    return found;
}

Runtime describe(const fs::path& folder) {
    const fs::path framework = canonical(folder);
    Runtime runtime{.version = framework.filename(), .framework = framework};
    for (const fs::path& launcher : {framework / "corerun", framework / "../../../dotnet"}) {
        if (runtime.launcher.empty() && isFile(launcher)) {
            runtime.launcher = launcher.lexically_normal();
        }
    }
    return runtime;
}

/// `folder` is a framework folder, a dotnet root or a conda prefix.
void addRuntimesIn(const fs::path& folder, std::vector<Runtime>& runtimes) {
    std::vector<fs::path> candidates{folder};
    for (const fs::path& root : {folder, folder / "lib/dotnet"}) {
        std::ranges::copy(subfolders(root / "shared/Microsoft.NETCore.App"),
                          std::back_inserter(candidates));
    }
    for (const fs::path& candidate : candidates) {
        if (isFile(candidate / "libcoreclr.so")) {
            runtimes.push_back(describe(candidate));
        }
    }
}

bool isNewer(const Runtime& left, const Runtime& right) {
    return isOlderVersion(right.version, left.version);
}

Runtime runtimeAt(const fs::path& path) {
    std::vector<Runtime> runtimes;
    addRuntimesIn(isFile(path) ? canonical(path).parent_path() : path, runtimes);
    if (runtimes.empty()) {
        throw UserError(fmt::format("no runtime in {}: give a dotnet root, or a folder that holds "
                                    "libcoreclr.so",
                                    path.string()));
    }
    return *std::ranges::min_element(runtimes, isNewer);
}

} // namespace

int Runtime::major() const { return static_cast<int>(std::strtol(version.c_str(), nullptr, 10)); }

std::string Runtime::build() const {
    static std::mutex mutex;
    static std::map<fs::path, std::string> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = known.try_emplace(framework);
    if (isNew) {
        std::ostringstream content;
        for (const char* library : {"libclrjit.so", "libcoreclr.so"}) {
            content << std::ifstream(framework / library, std::ios::binary).rdbuf();
        }
        entry->second =
            fmt::format("{:016x}", XXH3_64bits(content.view().data(), content.view().size()));
    }
    return entry->second;
}

fs::path runtimeStore() {
    if (fs::path chosen = fromEnvironment("JITQUAKE_RUNTIMES"); !chosen.empty()) {
        return chosen;
    }
    const fs::path cache = fromEnvironment("XDG_CACHE_HOME");
    return (cache.empty() ? fromEnvironment("HOME") / ".cache" : cache) / "jitquake/runtimes";
}

std::vector<Runtime> installedRuntimes() {
    std::vector<fs::path> roots{fromEnvironment("DOTNET_ROOT")};
    if (const auto dotnet = findProgram("dotnet")) {
        roots.push_back(canonical(*dotnet).parent_path());
    }
    roots.insert(roots.end(), {fromEnvironment("CONDA_PREFIX"), fromEnvironment("HOME") / ".dotnet",
                               "/usr/share/dotnet", "/usr/lib/dotnet", "/usr/lib64/dotnet",
                               "/usr/local/share/dotnet", "/opt/dotnet"});
    std::ranges::copy_if(subfolders(runtimeStore()), std::back_inserter(roots),
                         [](const fs::path& each) { return each.filename().string()[0] != '.'; });

    std::vector<Runtime> runtimes;
    for (const fs::path& root : roots) {
        if (!root.empty()) {
            addRuntimesIn(root, runtimes);
        }
    }
    std::erase_if(runtimes, [](const Runtime& each) {
        return each.major() > 0 && each.major() < oldestMajor;
    });
    // Of equal versions, the first found stays.
    const std::set<Runtime, decltype(&isNewer)> sorted(runtimes.begin(), runtimes.end(), isNewer);
    return {sorted.begin(), sorted.end()};
}

bool isOlderVersion(const std::string& left, const std::string& right) {
    // A preview's suffix must sort before the release, which has none.
    const auto key = [](const std::string& version) {
        return !version.contains('-') ? version + "~" : version;
    };
    return strverscmp(key(left).c_str(), key(right).c_str()) < 0;
}

bool matchesVersion(const std::string& version, const std::string& wanted) {
    return version == wanted || version.starts_with(wanted + ".");
}

Runtime findRuntime(const std::string& wanted) {
    const bool isPath = wanted.contains('/');
    if (!isPath) {
        for (Runtime& runtime : installedRuntimes()) {
            if (wanted.empty() || matchesVersion(runtime.version, wanted)) {
                return runtime;
            }
        }
    }
    const bool looksLikeVersion = wanted.empty() || (wanted[0] >= '0' && wanted[0] <= '9');
    if (isPath || !looksLikeVersion) {
        return runtimeAt(wanted);
    }
    throw UserError(fmt::format("no .NET runtime {}found: run `jitquake runtimes install {}`, or "
                                "give a runtime's path to --runtime",
                                wanted.empty() ? "" : wanted + " ",
                                wanted.empty() ? "10" : wanted));
}

} // namespace jitquake::jit
