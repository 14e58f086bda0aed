#include "harness/program_file.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "harness/files.h"
#include "harness/finding/finding.h"
#include "jit/errors.h"

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

/// Returns whether `folder` has a file of that plain name.
bool addIfPresent(const fs::path& folder, const std::string& name, std::vector<fs::path>& found) {
    std::error_code unreadable;
    if (name.find_first_of(std::string("/\0", 2)) != std::string::npos ||
        !is_regular_file(folder / name, unreadable)) {
        return false;
    }
    if (!std::ranges::contains(found, fs::path(name), &fs::path::filename)) {
        found.push_back(folder / name);
    }
    return true;
}

void addNeighbours(const il::Module& module, const fs::path& folder, std::vector<fs::path>& found) {
    for (std::size_t index = 0; index < module.scopes.size(); ++index) {
        const std::string& name = module.scopes[static_cast<il::ScopeId>(index)].identity.name;
        for (const std::string& file : {name + ".dll", name + ".so", "lib" + name + ".so", name}) {
            if (addIfPresent(folder, file, found)) {
                break;
            }
        }
    }
}

} // namespace

ProgramFile ProgramFile::load(const fs::path& path, const fs::path& framework) {
    ProgramFile file{.path = path, .image = readFile(path)};
    file.isText = !il::looksLikeImage(file.image);
    try {
        if (file.isText) {
            const std::array folders{absolute(path).parent_path(), framework};
            file.image = il::writeImage(
                il::parseModule(asText(file.image), path.string(),
                                std::span(folders).first(framework.empty() ? 1 : 2)));
        }
        file.module = il::readImage(file.image);
    } catch (const il::FormatError& error) {
        const std::string_view cause = error.what();
        throw jit::UserError(cause.starts_with(path.string())
                                 ? std::string(cause)
                                 : fmt::format("{}: {}", path.string(), cause));
    }
    return file;
}

std::vector<fs::path> ProgramFile::companions(std::vector<std::string> arguments) const {
    const fs::path folder = absolute(path).parent_path();
    std::vector<fs::path> found;
    addNeighbours(module, folder, found);
    for (std::size_t next = 0; next < found.size(); ++next) {
        try {
            addNeighbours(il::readImage(readFile(found[next])), folder, found);
        } catch (const il::FormatError&) {
            continue; // A native library, which names no assemblies.
        }
    }

    std::vector<std::string> names = std::move(arguments);
    for (std::size_t index = 0; index < module.strings.size(); ++index) {
        names.push_back(boost::locale::conv::utf_to_utf<char>(
            module.strings[static_cast<il::StringId>(index)]));
    }
    for (const std::string& name : names) {
        for (const fs::path& place : {fs::current_path(), folder}) {
            if (!std::ranges::contains(findingFiles, name) && addIfPresent(place, name, found)) {
                break;
            }
        }
    }
    return found;
}

} // namespace jitquake::harness
