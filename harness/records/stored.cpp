#include "harness/records/stored.h"

#include "harness/text.h"
#include "jit/os/descriptor.h"
#include "jit/os/scratch_folder.h"

#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace jitquake::harness {
namespace {

namespace fs = std::filesystem;

/// Otherwise a rename may reach the disk before the contents do.
void flush(const fs::path& path) {
    const jit::Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (file.get() < 0 || fsync(file.get()) != 0) {
        throw fs::filesystem_error("fsync", path, {errno, std::generic_category()});
    }
}

void flushFolder(const fs::path& folder) {
    for (const fs::directory_entry& each : fs::directory_iterator(folder)) {
        if (each.is_regular_file()) {
            flush(each);
        }
    }
    flush(folder);
}

} // namespace

void writeStored(const fs::path& path, const nlohmann::ordered_json& json) {
    const fs::path next = path.string() + ".next";
    writeFile(next, jsonText(json, 2) + "\n");
    flush(next);
    rename(next, path);
}

std::vector<fs::path> foldersWith(const fs::path& parent, const char* file) {
    std::vector<fs::path> found;
    if (is_directory(parent)) {
        for (const fs::path& each : fs::directory_iterator(parent)) {
            if (is_directory(each) && exists(each / file)) {
                found.push_back(each);
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

bool publish(const fs::path& staging, const fs::path& target, const FillFolder& fill) {
    const jit::ScratchFolder scratch(staging);
    const fs::path folder = scratch.path() / "new";
    create_directory(folder);
    fill(folder);
    flushFolder(folder);
    std::error_code error;
    rename(folder, target, error);
    if (error && !exists(target)) {
        throw fs::filesystem_error("rename", target, error);
    }
    flush(target.parent_path());
    return !error;
}

void revise(const fs::path& staging, const fs::path& target, const FillFolder& change) {
    const jit::ScratchFolder scratch(staging);
    const fs::path folder = scratch.path() / "new";
    copy(target, folder, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
    change(folder);
    flushFolder(folder);
    if (renameat2(AT_FDCWD, folder.c_str(), AT_FDCWD, target.c_str(), RENAME_EXCHANGE) != 0) {
        for (const fs::path& file : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
            if (is_regular_file(file)) {
                rename(file, target / file.filename());
            }
        }
    }
}

} // namespace jitquake::harness
