// Landlock rules for programs that nobody has read: no TCP, and no writes outside one folder.
#pragma once

#include "jit/os/descriptor.h"

#include <filesystem>

namespace jitquake::jit {

struct ConfinementSupport {
    bool writes = false;
    bool network = false;
};

/// What this kernel can deny.
ConfinementSupport confinementSupport();

class Confinement {
  public:
    explicit Confinement(const std::filesystem::path& writableFolder);

    /// Binds the calling process for good. Safe between fork and exec.
    [[nodiscard]] bool enter() const;

  private:
    Descriptor rules_;
};

} // namespace jitquake::jit
