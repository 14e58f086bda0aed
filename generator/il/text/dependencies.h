// Finds in nearby files what disassemblers leave out of the text.
#pragma once

#include "generator/il/module.h"

#include <filesystem>
#include <map>
#include <span>

namespace jitquake::il::text {

class Dependencies {
  public:
    explicit Dependencies(std::span<const std::filesystem::path> folders) : folders_(folders) {}

    /// From the first folder that has it. A name cannot lead out of the folders.
    [[nodiscard]] std::optional<Bytes> read(const std::string& fileName) const;

    /// Of a class that `module` refers to. `Unknown` if no folder has it.
    Category categoryOf(const Module& module, ClassId id);

  private:
    struct Entry {
        Category category = Category::Unknown;
        std::string forwardedTo;
    };
    using Classes = std::map<std::string, Entry>;

    const Classes& classesOf(const std::string& assembly);

    std::span<const std::filesystem::path> folders_;
    std::map<std::string, Classes> assemblies_;
};

/// `Namespace.Outer/Inner`, unquoted.
std::string fullName(const Module& module, ClassId id);

} // namespace jitquake::il::text
