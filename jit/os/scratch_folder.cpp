#include "jit/os/scratch_folder.h"

#include <cstdlib>

namespace jitquake::jit {

constexpr const char* prefix = ".jitquake-";

ScratchFolder::ScratchFolder(const std::filesystem::path& parent) {
    std::string name = absolute(parent) / (prefix + std::string("XXXXXX"));
    if (mkdtemp(name.data()) == nullptr) {
        throw std::filesystem::filesystem_error("cannot create a folder", parent,
                                                {errno, std::generic_category()});
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

void ScratchFolder::removeAllIn(const std::filesystem::path& parent) {
    for (const std::filesystem::path& each : std::filesystem::directory_iterator(parent)) {
        if (each.filename().string().starts_with(prefix)) {
            remove_all(each);
        }
    }
}

} // namespace jitquake::jit
