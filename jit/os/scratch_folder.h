// A private folder that is removed with its owner.
#pragma once

#include <filesystem>

namespace jitquake::jit {

class ScratchFolder {
  public:
    explicit ScratchFolder(
        const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    /// Those that a killed process left there.
    static void removeAllIn(const std::filesystem::path& parent);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  private:
    std::filesystem::path path_;
};

} // namespace jitquake::jit
