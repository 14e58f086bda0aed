// Reads and writes what must outlast a kill, a full disk or a reboot.
#pragma once

#include "harness/files.h"
#include "jit/errors.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <functional>

namespace jitquake::harness {

/// Gives the file's JSON to `read`. Throws `UserError` if it is damaged or of a newer format.
template <class Read>
auto readStored(const std::filesystem::path& path, int newestFormat, Read read) {
    using Json = nlohmann::ordered_json;
    try {
        const Json json = Json::parse(readFile(path));
        if (json.at("format").get<int>() > newestFormat) {
            throw jit::UserError(fmt::format(
                "{} is from a newer jitquake: upgrade, or use another folder", path.string()));
        }
        return read(json);
    } catch (const Json::exception& error) {
        throw jit::UserError(
            fmt::format("{} is damaged ({}): repair or remove it", path.string(), error.what()));
    }
}

void writeStored(const std::filesystem::path& path, const nlohmann::ordered_json& json);

/// In order. None if `parent` is missing.
std::vector<std::filesystem::path> foldersWith(const std::filesystem::path& parent,
                                               const char* file);

using FillFolder = std::function<void(const std::filesystem::path&)>;

/// Fills a new folder in `staging`, then gives it its name. False if that name is taken.
bool publish(const std::filesystem::path& staging, const std::filesystem::path& target,
             const FillFolder& fill);

/// Has `change` work on a copy of `target`, then swaps the two. Where the file system cannot do so
/// in one step, each file is replaced in one.
void revise(const std::filesystem::path& staging, const std::filesystem::path& target,
            const FillFolder& change);

} // namespace jitquake::harness
