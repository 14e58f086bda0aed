#include "jit/runtimes/install.h"

#include "jit/errors.h"
#include "jit/os/process.h"
#include "jit/os/scratch_folder.h"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include <unistd.h>

#include <regex>

namespace jitquake::jit {
namespace {

namespace fs = std::filesystem;

/// Returns the tool's output. Its own messages go to standard error.
std::string runTool(const std::string& name, std::vector<std::string> arguments,
                    const std::string& purpose) {
    const auto program = findProgram(name);
    if (!program) {
        throw UserError(fmt::format("install {}: it is needed to {}", name, purpose));
    }
    CapturedStream output;
    Process process({.program = *program,
                     .arguments = std::move(arguments),
                     .descriptors = {-1, output.descriptor(), STDERR_FILENO},
                     .ownGroup = false});
    if (process.wait().status() != 0) {
        throw UserError(fmt::format("{} failed to {}", name, purpose));
    }
    return output.take();
}

std::optional<std::string> condaTool() {
    for (const char* name : {"micromamba", "mamba", "conda"}) {
        if (findProgram(name)) {
            return name;
        }
    }
    return std::nullopt;
}

void installFromConda(const std::string& tool, const std::string& version, const fs::path& folder) {
    spdlog::info("installing dotnet-runtime {} from conda-forge with {}", version, tool);
    runTool(tool,
            {"create", "--quiet", "--yes", "--override-channels", "--channel", "conda-forge",
             "--prefix", folder, "dotnet-runtime=" + version},
            "install dotnet-runtime " + version);
}

std::string download(const std::string& url, const fs::path& target = "-") {
    return runTool("curl", {"--fail", "--silent", "--show-error", "--location", "-o", target, url},
                   "download " + url);
}

struct Archive {
    std::string url;
    std::string sha512;
};

Archive findArchive(const std::string& version) {
    const char* mirror = std::getenv("JITQUAKE_RELEASE_METADATA");
    const std::string url = fmt::format(
        "{}/{}.0/releases.json",
        mirror != nullptr ? mirror : "https://builds.dotnet.microsoft.com/dotnet/release-metadata",
        version.substr(0, version.find('.')));
    try {
        const auto channel = nlohmann::json::parse(download(url));
        const std::string latest = channel.at("latest-runtime");
        const std::string wanted = matchesVersion(latest, version) ? latest : version;
        for (const auto& release : channel.at("releases")) {
            const auto runtime = release.find("runtime");
            if (runtime == release.end() || runtime->is_null() ||
                runtime->at("version") != wanted) {
                continue;
            }
            for (const auto& file : runtime->at("files")) {
                if (file.at("name") == "dotnet-runtime-linux-x64.tar.gz") {
                    return {file.at("url"), file.at("hash")};
                }
            }
        }
        throw UserError(fmt::format("there is no .NET runtime {} for linux-x64; the latest of its "
                                    "series is {}",
                                    version, latest));
    } catch (const nlohmann::json::exception& error) {
        throw UserError(fmt::format("{} is not release metadata: {}", url, error.what()));
    }
}

void installFromArchive(const std::string& version, const fs::path& folder) {
    const Archive archive = findArchive(version);
    spdlog::info("installing {}", archive.url);
    const fs::path file = folder.parent_path() / "runtime.tar.gz";
    download(archive.url, file);
    const std::string sum = runTool("sha512sum", {"--zero", file}, "check the download");
    if (strcasecmp(sum.substr(0, sum.find(' ')).c_str(), archive.sha512.c_str()) != 0) {
        throw UserError(fmt::format(
            "{} does not have its published checksum; nothing was installed", archive.url));
    }
    create_directory(folder);
    runTool("tar", {"--extract", "--gzip", "--no-same-owner", "--file", file, "-C", folder},
            "unpack the download");
}

} // namespace

Runtime installRuntime(const std::string& version) {
    if (!std::regex_match(version, std::regex(R"(\d+(\.\d+){0,2}(-[\w.]+)?)"))) {
        throw UserError(fmt::format("'{}' is no version: give one such as 10 or 9.0.4", version));
    }
    for (Runtime& present : installedRuntimes()) {
        if (present.version == version) {
            return present;
        }
    }

    // Staged, so that a failed or interrupted installation leaves no half of a runtime.
    create_directories(runtimeStore());
    const ScratchFolder staging(runtimeStore());
    const fs::path staged = staging.path() / "runtime";
    if (const auto tool = condaTool()) {
        installFromConda(*tool, version, staged);
    } else {
        installFromArchive(version, staged);
    }
    const fs::path target = absolute(runtimeStore()) / findRuntime(staged).version;
    if (!exists(target)) {
        rename(staged, target);
    }
    return findRuntime(target);
}

} // namespace jitquake::jit
