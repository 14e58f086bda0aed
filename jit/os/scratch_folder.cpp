#include "jit/os/scratch_folder.h"

#include <cstdlib>

namespace jitquake::jit {

ScratchFolder::ScratchFolder(const std::filesystem::path& parent) {
    std::string name = absolute(parent) / ".jitquake-XXXXXX";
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

} // namespace jitquake::jit
