#include "harness/program_file.h"

#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "generator/il/text/parser.h"
#include "harness/files.h"
#include "jit/errors.h"

#include <fmt/format.h>

#include <algorithm>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

void addNeighbours(const il::Module& module, const fs::path& folder, std::vector<fs::path>& found) {
    for (std::size_t index = 0; index < module.scopes.size(); ++index) {
        const std::string& name = module.scopes[static_cast<il::ScopeId>(index)].identity.name;
        if (name.find('/') != std::string::npos) {
            continue;
        }
        for (const std::string& file : {name + ".dll", name, name + ".so", "lib" + name + ".so"}) {
            std::error_code unreadable;
            if (is_regular_file(folder / file, unreadable) &&
                std::ranges::count(found, folder / file) == 0) {
                found.push_back(folder / file);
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

std::vector<fs::path> ProgramFile::dependencies() const {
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
    return found;
}

} // namespace jitquake::harness
